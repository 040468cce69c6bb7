// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_56b2f4d7cb6c0ffbc0f39abb(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n11,
    long n15
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a0[v5];
    int v9 = (long)v7 == v8;
    int v10 = v8 >= 0L;
    int v12 = v8 < n11;
    int v13 = v10 & v12;
    int v14 = v9 | v13;
    if (!v14) { faults[0] = n15; faults[1] = v8; }
}

// Check 1, forward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c40f8a5d063adfc773e70621(
    int n1,
    __global const long* restrict a2,
    float s0,
    __global const float* restrict a3,
    long n6,
    long n9,
    int n15,
    int n17,
    __global const float* restrict a4,
    float n27,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    long v5 = a2[i3];
    long v7 = (long)i3 * n6 + v5;
    int v8 = v5 >= 0L;
    int v10 = v5 < n9;
    int v11 = v8 & v10;
    float v12 = v11 ? a3[v7] : (float)0;
    float v13 = s0 - v12;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v16 = (long)i14 == v5;
        int v18 = i3 * n17 + i14;
        float v19 = a3[v18];
        float v20 = v13 + v19;
        int v21 = v20 < 0.0f;
        float v22 = v21 ? 0.0f : v20;
        float v23 = v22 * v22;
        float v24 = v16 ? 0.0f : v23;
        acc4 = acc4 + v24;
    }
    float v25 = v11 ? a4[v5] : (float)0;
    float v26 = v11 ? v25 : 1.0f;
    float v28 = acc4 / n27;
    float v29 = v26 * v28;
    a0[i3] = acc4;
    a1[i3] = v29;
}

// Check 1, backward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_bdfd12dc810ed8b0dd5fe9a1(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    float s0,
    __global const float* restrict a2,
    long n11,
    long n14,
    __global const float* restrict a3,
    __global const float* restrict a4,
    float n23,
    int n26,
    int n28,
    int n41,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    long v9 = a1[v5];
    int v10 = v9 == (long)v7;
    long v12 = (long)v5 * n11 + v9;
    int v13 = v9 >= 0L;
    int v15 = v9 < n14;
    int v16 = v13 & v15;
    float v17 = v16 ? a2[v12] : (float)0;
    float v18 = s0 - v17;
    float v19 = a3[v5];
    float v20 = v16 ? a4[v9] : (float)0;
    float v21 = v16 ? v20 : 1.0f;
    float v22 = v19 * v21;
    float v24 = v22 / n23;
    for (int i25 = 0; i25 < n26; i25 += 1) {
        int v27 = (long)i25 != v9;
        int v29 = v5 * n28 + i25;
        float v30 = a2[v29];
        float v31 = v18 + v30;
        int v32 = v31 < 0.0f;
        int v33 = !v32;
        int v34 = v27 & v33;
        float v35 = v24 * v31;
        float v36 = v24 * v31 + v35;
        float v37 = -v36;
        float v38 = v34 ? v37 : 0.0f;
        float v39 = v10 ? v38 : 0.0f;
        acc8 = acc8 + v39;
    }
    int v40 = (long)v7 != v9;
    int v42 = v5 * n41 + v7;
    float v43 = a2[v42];
    float v44 = v18 + v43;
    int v45 = v44 < 0.0f;
    int v46 = !v45;
    int v47 = v40 & v46;
    float v48 = v24 * v44;
    float v49 = v24 * v44 + v48;
    float v50 = v47 ? v49 : 0.0f;
    float v51 = acc8 + v50;
    a0[v42] = v51;
}

// Check 1, backward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_36b10de1f9e79d98c4f63ff4(
    int n1,
    int n6,
    __global const long* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    float n11,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a1[i5];
        int v8 = v7 == (long)i3;
        float v9 = a2[i5];
        float v10 = a3[i5];
        float v12 = v10 / n11;
        float v13 = v9 * v12;
        float v14 = v8 ? v13 : 0.0f;
        acc4 = acc4 + v14;
    }
    a0[i3] = acc4;
}
