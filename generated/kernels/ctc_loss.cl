// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6d1b7f3ef3784d634455865c(
    int n5,
    __global const long* restrict a0,
    long n8,
    __global long* restrict faults,
    long n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 0;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        long v6 = a0[i4];
        int v7 = v6 < 0L;
        int v9 = v6 >= n8;
        int v10 = v7 | v9;
        acc3 = acc3 | v10;
    }
    int v11 = !acc3;
    if (!v11) { faults[0] = n12; faults[1] = 0L; }
}

// Check 1, forward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6c044635d5090b446658e81a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    long n12,
    long n13,
    __global const long* restrict a1,
    int n14,
    long n19,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v15 = v9 * n14 + v11;
    long v16 = a1[v15];
    long v17 = (long)v5 * n12 + (long)v9 * n13 + v16;
    int v18 = v16 >= 0L;
    int v20 = v16 < n19;
    int v21 = v18 & v20;
    float v22 = v21 ? a2[v17] : (float)0;
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = v22;
}

// Check 1, forward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_d3c792e3bb5eb7aed45491b0(
    int n1,
    int n4,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
    __global float* restrict a0,
    int n14,
    int n15,
    int n16,
    int n24,
    int n25,
    int n26,
    int n33,
    __global const long* restrict a2,
    int n35,
    int n36,
    int n39,
    int n45,
    int n46,
    int n47
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v11 = n8 * n9 + v5 * n10 + v7;
    float v12 = a1[v11];
    int v13 = n8 >= 1;
    int v17 = n8 * n14 + v5 * n15 + v7 + n16;
    float v18 = v13 ? a0[v17] : (float)0;
    int v19 = v7 == 0;
    float v20 = v19 ? 0.0f : ((float)-INFINITY);
    float v21 = v13 ? v18 : v20;
    int v22 = v7 >= 1;
    int v23 = v13 & v22;
    int v27 = n8 * n24 + v5 * n25 + v7 + n26;
    float v28 = v23 ? a0[v27] : (float)0;
    int v29 = v7 == 1;
    float v30 = v29 ? 0.0f : ((float)-INFINITY);
    float v31 = v23 ? v28 : v30;
    float v32 = ((v21 > v31) | (v21 != v21)) ? v21 : v31;
    int v34 = v7 >= n33;
    int v37 = v5 * n35 + v7 + n36;
    long v38 = v34 ? a2[v37] : (long)0;
    int v40 = v5 * n39 + v7;
    long v41 = a2[v40];
    long v42 = v34 ? v38 : v41;
    int v43 = v42 != v41;
    int v44 = v13 & v34;
    int v48 = n8 * n45 + v5 * n46 + v7 + n47;
    float v49 = v44 ? a0[v48] : (float)0;
    float v50 = v44 ? v49 : ((float)-INFINITY);
    float v51 = v43 ? v50 : ((float)-INFINITY);
    float v52 = ((v32 > v51) | (v32 != v32)) ? v32 : v51;
    int v53 = isinf(v52) != 0;
    float v54 = v53 ? 0.0f : v52;
    float v55 = v21 - v54;
    float v56 = exp(v55);
    float v57 = v31 - v54;
    float v58 = exp(v57);
    float v59 = v56 + v58;
    float v60 = v51 - v54;
    float v61 = exp(v60);
    float v62 = v59 + v61;
    float v63 = log(v62);
    float v64 = v54 + v63;
    float v65 = v12 + v64;
    a0[v11] = v65;
}

// Check 1, forward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9ff8a4c9de62b7c3848ed9c0(
    int n1,
    __global const long* restrict a2,
    long n6,
    __global const long* restrict a3,
    long n10,
    long n14,
    long n16,
    __global const float* restrict a4,
    long n19,
    long n20,
    long n21,
    long n22,
    long n28,
    long n32,
    long n34,
    long n37,
    long n38,
    long n39,
    long n40,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a2[i3];
    int v5 = v4 >= 1L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    long v9 = a3[i3];
    long v11 = as_long(as_ulong(v9) * (ulong)n10 + (ulong)0L);
    int v12 = v11 >= 0L;
    int v13 = v8 & v12;
    long v15 = as_long(as_ulong(v9) * (ulong)n14 + (ulong)0L);
    int v17 = v15 < n16;
    int v18 = v13 & v17;
    long v23 = v4 * n19 + (long)i3 * n20 + v9 * n21 + n22;
    float v24 = v18 ? a4[v23] : (float)0;
    int v25 = v9 == 0L;
    float v26 = v25 ? 0.0f : ((float)-INFINITY);
    float v27 = v18 ? v24 : v26;
    long v29 = as_long(as_ulong(v9) * (ulong)n28 + (ulong)(-1L));
    int v30 = v29 >= 0L;
    int v31 = v8 & v30;
    long v33 = as_long(as_ulong(v9) * (ulong)n32 + (ulong)(-1L));
    int v35 = v33 < n34;
    int v36 = v31 & v35;
    long v41 = v4 * n37 + (long)i3 * n38 + v9 * n39 + n40;
    float v42 = v36 ? a4[v41] : (float)0;
    float v43 = v36 ? v42 : ((float)-INFINITY);
    float v44 = ((v27 > v43) | (v27 != v27)) ? v27 : v43;
    float v45 = ((v44 > ((float)-INFINITY)) | (v44 != v44)) ? v44 : ((float)-INFINITY);
    int v46 = isinf(v45) != 0;
    float v47 = v46 ? 0.0f : v45;
    float v48 = v27 - v47;
    float v49 = exp(v48);
    float v50 = v43 - v47;
    float v51 = exp(v50);
    float v52 = v49 + v51;
    float v53 = ((float)-INFINITY) - v47;
    float v54 = exp(v53);
    float v55 = v52 + v54;
    float v56 = log(v55);
    float v57 = v47 + v56;
    float v58 = -v57;
    a0[i3] = v57;
    a1[i3] = v58;
}

// Check 1, backward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_54da353f4bfebbb76a5c69fd(
    int n1,
    int n4,
    int n6,
    int n8,
    __global const long* restrict a1,
    __global const long* restrict a2,
    long n13,
    long n16,
    int n21,
    __global float* restrict a0,
    int n23,
    int n24,
    int n25,
    __global const float* restrict a3,
    int n31,
    int n34,
    int n35,
    int n36,
    int n43,
    __global const long* restrict a4,
    int n45,
    int n46,
    int n49,
    int n55,
    int n56,
    int n57,
    int n78,
    int n79
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v9 = a1[v5];
    long v10 = v9 + (-1L);
    int v11 = (long)n8 >= v10;
    long v12 = a2[v5];
    long v14 = as_long(as_ulong(v12) * (ulong)n13 + as_ulong((long)v7) * (ulong)(-1L) + (ulong)0L);
    int v15 = 0L <= v14;
    long v17 = as_long(as_ulong(v12) * (ulong)n16 + as_ulong((long)v7) * (ulong)(-1L) + (ulong)0L);
    int v18 = v17 <= 1L;
    int v19 = v15 & v18;
    float v20 = v19 ? 0.0f : ((float)-INFINITY);
    int v22 = n8 < n21;
    int v26 = n8 * n23 + v5 * n24 + v7 + n25;
    float v27 = v22 ? a0[v26] : (float)0;
    float v28 = v22 ? v27 : ((float)-INFINITY);
    float v29 = v22 ? a3[v26] : (float)0;
    float v30 = v28 + v29;
    int v32 = v7 < n31;
    int v33 = v22 & v32;
    int v37 = n8 * n34 + v5 * n35 + v7 + n36;
    float v38 = v33 ? a0[v37] : (float)0;
    float v39 = v33 ? v38 : ((float)-INFINITY);
    float v40 = v33 ? a3[v37] : (float)0;
    float v41 = v39 + v40;
    float v42 = ((v30 > v41) | (v30 != v30)) ? v30 : v41;
    int v44 = v7 < n43;
    int v47 = v5 * n45 + v7 + n46;
    long v48 = v44 ? a4[v47] : (long)0;
    int v50 = v5 * n49 + v7;
    long v51 = a4[v50];
    long v52 = v44 ? v48 : v51;
    int v53 = v52 != v51;
    int v54 = v22 & v44;
    int v58 = n8 * n55 + v5 * n56 + v7 + n57;
    float v59 = v54 ? a0[v58] : (float)0;
    float v60 = v54 ? v59 : ((float)-INFINITY);
    float v61 = v54 ? a3[v58] : (float)0;
    float v62 = v60 + v61;
    float v63 = v53 ? v62 : ((float)-INFINITY);
    float v64 = ((v42 > v63) | (v42 != v42)) ? v42 : v63;
    int v65 = isinf(v64) != 0;
    float v66 = v65 ? 0.0f : v64;
    float v67 = v30 - v66;
    float v68 = exp(v67);
    float v69 = v41 - v66;
    float v70 = exp(v69);
    float v71 = v68 + v70;
    float v72 = v63 - v66;
    float v73 = exp(v72);
    float v74 = v71 + v73;
    float v75 = log(v74);
    float v76 = v66 + v75;
    float v77 = v11 ? v20 : v76;
    int v80 = n8 * n78 + v5 * n79 + v7;
    a0[v80] = v77;
}

// Check 1, backward (log_probs: float32, rank 3, labels: int64, rank 2, input_lengths: int64, rank 1, target_lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b7316ad3cd1388544089543e(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    int n15,
    __global const long* restrict a5,
    int n16,
    __global const float* restrict a6,
    int n20,
    int n21,
    __global const float* restrict a7,
    __global const long* restrict a1,
    __global const float* restrict a3,
    __global const float* restrict a4,
    int n33,
    int n34,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    float v13 = a2[v9];
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v17 = v9 * n16 + i14;
        long v18 = a5[v17];
        int v19 = v18 == (long)v11;
        int v22 = v5 * n20 + v9 * n21 + i14;
        float v23 = a6[v22];
        float v24 = a7[v22];
        float v25 = v23 + v24;
        float v26 = v25 - v13;
        float v27 = exp(v26);
        float v28 = v19 ? v27 : 0.0f;
        acc12 = acc12 + v28;
    }
    long v29 = a1[v9];
    int v30 = (long)v5 >= v29;
    int v31 = v13 == ((float)-INFINITY);
    float v32 = a3[v9];
    int v35 = v5 * n33 + v9 * n34 + v11;
    float v36 = a4[v35];
    float v37 = exp(v36);
    float v38 = v37 - acc12;
    float v39 = v32 * v38;
    float v40 = v31 ? ((float)NAN) : v39;
    float v41 = v30 ? 0.0f : v40;
    a0[v35] = v41;
}
