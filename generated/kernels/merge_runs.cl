// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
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

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_65faa3dd895f706dfdcb5163(
    int n1,
    __global const float* restrict a2,
    __global const long* restrict a1,
    long n6,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    float v9 = v8 ? a2[v4] : (float)0;
    a0[i3] = v9;
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
#ifndef OG_POW_LONG
#define OG_POW_LONG
long og_pow_long(long a, long b) {
    long result = (long)1, square = a, rest = max(b, -b);
    for (int bit = 0; bit < 63; bit++) {
        result = (rest & (long)1) != (long)0 ? result * square : result; square *= square; rest >>= 1;
    }
    return (b < (long)0) & (max(a, -a) != (long)1) ? (long)0 : result;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_f7d9fecbb39489c623788ef7(
    int n1,
    int n4,
    int n6,
    int n10,
    long n11,
    __global long* restrict a0,
    int n14,
    int n15,
    int n16,
    int n21,
    long n24,
    long n25,
    long n26,
    int n28,
    int n29,
    int n31,
    __global const float* restrict a1,
    long n34,
    long n35,
    long n37,
    long n39,
    long n43,
    long n45,
    long n48,
    int n61,
    int n62
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    for (int i9 = 0; i9 < n10; i9++) {
        int v12 = - i9 + 1;
        long v13 = og_pow_long(n11, (long)v12);
        int v17 = i9 * n14 + v5 * n15 + v7 + n16;
        int v18 = i9 >= 1;
        long v19 = v18 ? a0[v17] : (long)0;
        long v20 = v13 + v19;
        int v22 = v7 * n21;
        int v23 = v20 <= (long)v22;
        long v27 = (long)v5 * n24 + (long)v7 * n25 - v13 - v19 + n26;
        int v30 = v5 * n28 + n29;
        int v32 = min(v30, n31);
        int v33 = v27 >= (long)v32;
        long v36 = (long)v5 * n34 + (long)v7 * n35 - v13 - v19;
        int v38 = v36 >= n37;
        int v40 = v36 < n39;
        int v41 = v38 & v40;
        float v42 = v41 ? a1[v27] : (float)0;
        long v44 = (long)v5 * n43 + v13 + v19 + (-1L);
        long v46 = (long)v5 * n45 + v13 + v19;
        int v47 = v46 >= 1L;
        int v49 = v46 < n48;
        int v50 = v47 & v49;
        float v51 = v50 ? a1[v44] : (float)0;
        int v52 = v42 < v51;
        int v53 = v51 != v51;
        int v54 = v42 == v42;
        int v55 = v53 & v54;
        int v56 = v52 | v55;
        int v57 = !v56;
        int v58 = v33 | v57;
        int v59 = v23 & v58;
        long v60 = v59 ? v20 : v19;
        int v63 = i9 * n61 + v5 * n62 + v7;
        a0[v63] = v60;
    }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_8a7b1fb89b0e5c73e1810206(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    int n12,
    int n13,
    __global long* restrict a0,
    int n16,
    int n17,
    int n18,
    long n22,
    long n24,
    long n25,
    int n27,
    int n28,
    int n29,
    int n31,
    int n33,
    int n35,
    __global const float* restrict a2,
    long n38,
    long n39,
    long n42,
    long n46,
    long n47,
    long n48,
    long n50,
    long n51,
    long n53,
    long n55,
    int n70,
    int n71
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    for (int i9 = 0; i9 < n10; i9++) {
        int v11 = i9 == 0;
        int v14 = v5 * n12 + v7 + n13;
        long v15 = a1[v14];
        int v19 = i9 * n16 + v5 * n17 + v7 + n18;
        int v20 = i9 >= 1;
        long v21 = v20 ? a0[v19] : (long)0;
        int v23 = v21 < n22;
        long v26 = (long)v5 * n24 + (long)v7 * n25 + (long)i9 - v21 + 1L;
        int v30 = v7 * n28 + i9 + n29;
        int v32 = (int)((uint)v30 / (uint)n31);
        int v34 = v5 * n27 + v32 * n33;
        int v36 = min(v34, n35);
        int v37 = v26 >= (long)v36;
        long v40 = (long)v5 * n38 + (long)v7 * n39 + (long)i9 - v21;
        int v41 = v40 >= (-1L);
        int v43 = v40 < n42;
        int v44 = v41 & v43;
        float v45 = v44 ? a2[v26] : (float)0;
        long v49 = (long)v5 * n46 + (long)v32 * n47 + v21 + n48;
        long v52 = (long)v5 * n50 + (long)v32 * n51 + v21;
        int v54 = v52 >= n53;
        int v56 = v52 < n55;
        int v57 = v54 & v56;
        float v58 = v57 ? a2[v49] : (float)0;
        int v59 = v45 < v58;
        int v60 = v58 != v58;
        int v61 = v45 == v45;
        int v62 = v60 & v61;
        int v63 = v59 | v62;
        int v64 = !v63;
        int v65 = v37 | v64;
        int v66 = v23 & v65;
        long v67 = v21 + 1L;
        long v68 = v66 ? v67 : v21;
        long v69 = v11 ? v15 : v68;
        int v72 = i9 * n70 + v5 * n71 + v7;
        a0[v72] = v69;
    }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_7b2432b13ed5be1d0708c288(
    int n1,
    __global const long* restrict a0,
    int n4,
    int n6,
    int n7,
    long n11,
    long n13,
    int n15,
    int n17,
    int n18,
    int n20,
    __global const float* restrict a1,
    long n24,
    long n26,
    long n30,
    long n33,
    __global long* restrict faults,
    long n50,
    long n53
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 % (uint)n4);
    int v8 = (int)((uint)i3 / (uint)n7);
    int v9 = v5 * n6 + v8;
    long v10 = a0[v9];
    int v12 = v10 < n11;
    long v14 = (long)i3 - v10 + n13;
    int v16 = (int)((uint)i3 / (uint)n15);
    int v19 = v16 * n17 + n18;
    int v21 = min(v19, n20);
    int v22 = v14 >= (long)v21;
    long v23 = (long)i3 - v10;
    int v25 = v23 >= n24;
    int v27 = v23 < n26;
    int v28 = v25 & v27;
    float v29 = v28 ? a1[v14] : (float)0;
    long v31 = (long)v16 * n30 + v10;
    int v32 = v31 >= 0L;
    int v34 = v31 < n33;
    int v35 = v32 & v34;
    float v36 = v35 ? a1[v31] : (float)0;
    int v37 = v29 < v36;
    int v38 = v36 != v36;
    int v39 = v29 == v29;
    int v40 = v38 & v39;
    int v41 = v37 | v40;
    int v42 = !v41;
    int v43 = v22 | v42;
    int v44 = v12 & v43;
    long v45 = v10 + 1L;
    long v46 = v44 ? v45 : v10;
    int v47 = v46 > v10;
    long v48 = v47 ? v31 : v14;
    int v49 = v48 >= 0L;
    int v51 = v48 < n50;
    int v52 = v49 & v51;
    if (!v52) { faults[0] = n53; faults[1] = v48; }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_0f410b4e577310f9a1a8f12f(
    int n1,
    __global const long* restrict a3,
    __global const long* restrict a1,
    int n4,
    int n6,
    int n7,
    long n11,
    long n13,
    int n15,
    int n17,
    int n18,
    int n20,
    __global const float* restrict a2,
    long n24,
    long n26,
    long n30,
    long n33,
    long n50,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 % (uint)n4);
    int v8 = (int)((uint)i3 / (uint)n7);
    int v9 = v5 * n6 + v8;
    long v10 = a1[v9];
    int v12 = v10 < n11;
    long v14 = (long)i3 - v10 + n13;
    int v16 = (int)((uint)i3 / (uint)n15);
    int v19 = v16 * n17 + n18;
    int v21 = min(v19, n20);
    int v22 = v14 >= (long)v21;
    long v23 = (long)i3 - v10;
    int v25 = v23 >= n24;
    int v27 = v23 < n26;
    int v28 = v25 & v27;
    float v29 = v28 ? a2[v14] : (float)0;
    long v31 = (long)v16 * n30 + v10;
    int v32 = v31 >= 0L;
    int v34 = v31 < n33;
    int v35 = v32 & v34;
    float v36 = v35 ? a2[v31] : (float)0;
    int v37 = v29 < v36;
    int v38 = v36 != v36;
    int v39 = v29 == v29;
    int v40 = v38 & v39;
    int v41 = v37 | v40;
    int v42 = !v41;
    int v43 = v22 | v42;
    int v44 = v12 & v43;
    long v45 = v10 + 1L;
    long v46 = v44 ? v45 : v10;
    int v47 = v46 > v10;
    long v48 = v47 ? v31 : v14;
    int v49 = v48 >= 0L;
    int v51 = v48 < n50;
    int v52 = v49 & v51;
    long v53 = v52 ? a3[v48] : (long)0;
    a0[i3] = v53;
}
