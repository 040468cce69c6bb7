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
__kernel __attribute__((vec_type_hint(float4))) void portable_a18debae3e47ac19f8ba88b7(
    int n1,
    int n6,
    long n7,
    __global long* restrict a0,
    int n10,
    int n15,
    int n16,
    int n18,
    long n22,
    int n24,
    int n25,
    int n27,
    __global const float* restrict a1,
    long n31,
    long n33,
    long n37,
    long n39,
    long n42,
    int n55
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v8 = - i5 + 1;
        long v9 = og_pow_long(n7, (long)v8);
        int v11 = i3 * n10 + i5 + (-1);
        int v12 = i5 >= 1;
        long v13 = v12 ? a0[v11] : (long)0;
        long v14 = v9 + v13;
        int v17 = (int)((uint)i3 / (uint)n16);
        int v19 = - v17 * n18 + i3;
        int v20 = min(n15, v19);
        int v21 = v14 <= (long)v20;
        long v23 = (long)i3 - v9 - v13 + n22;
        int v26 = v17 * n24 + n25;
        int v28 = min(v26, n27);
        int v29 = v23 >= (long)v28;
        long v30 = (long)i3 - v9 - v13;
        int v32 = v30 >= n31;
        int v34 = v30 < n33;
        int v35 = v32 & v34;
        float v36 = v35 ? a1[v23] : (float)0;
        long v38 = (long)v17 * n37 + v9 + v13 + (-1L);
        long v40 = (long)v17 * n39 + v9 + v13;
        int v41 = v40 >= 1L;
        int v43 = v40 < n42;
        int v44 = v41 & v43;
        float v45 = v44 ? a1[v38] : (float)0;
        int v46 = v36 < v45;
        int v47 = v45 != v45;
        int v48 = v36 == v36;
        int v49 = v47 & v48;
        int v50 = v46 | v49;
        int v51 = !v50;
        int v52 = v29 | v51;
        int v53 = v21 & v52;
        long v54 = v53 ? v14 : v13;
        int v56 = i3 * n55 + i5;
        a0[v56] = v54;
    }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6041da022bed5d95a2173295(
    int n1,
    __global const long* restrict a0,
    int n4,
    long n7,
    long n9,
    int n11,
    int n13,
    int n14,
    int n16,
    __global const float* restrict a1,
    long n20,
    long n22,
    long n26,
    long n29,
    __global long* restrict faults,
    long n43,
    long n46
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 * n4 + 1;
    long v6 = a0[v5];
    int v8 = v6 < n7;
    long v10 = (long)i3 - v6 + n9;
    int v12 = (int)((uint)i3 / (uint)n11);
    int v15 = v12 * n13 + n14;
    int v17 = min(v15, n16);
    int v18 = v10 >= (long)v17;
    long v19 = (long)i3 - v6;
    int v21 = v19 >= n20;
    int v23 = v19 < n22;
    int v24 = v21 & v23;
    float v25 = v24 ? a1[v10] : (float)0;
    long v27 = (long)v12 * n26 + v6;
    int v28 = v27 >= 0L;
    int v30 = v27 < n29;
    int v31 = v28 & v30;
    float v32 = v31 ? a1[v27] : (float)0;
    int v33 = v25 < v32;
    int v34 = v32 != v32;
    int v35 = v25 == v25;
    int v36 = v34 & v35;
    int v37 = v33 | v36;
    int v38 = !v37;
    int v39 = v18 | v38;
    int v40 = v8 & v39;
    long v41 = v40 ? v27 : v10;
    int v42 = v41 >= 0L;
    int v44 = v41 < n43;
    int v45 = v42 & v44;
    if (!v45) { faults[0] = n46; faults[1] = v41; }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_dffc6a769d8fa2e32142b4e9(
    int n1,
    __global const long* restrict a3,
    __global const long* restrict a1,
    int n4,
    long n7,
    long n9,
    int n11,
    int n13,
    int n14,
    int n16,
    __global const float* restrict a2,
    long n20,
    long n22,
    long n26,
    long n29,
    long n43,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 * n4 + 1;
    long v6 = a1[v5];
    int v8 = v6 < n7;
    long v10 = (long)i3 - v6 + n9;
    int v12 = (int)((uint)i3 / (uint)n11);
    int v15 = v12 * n13 + n14;
    int v17 = min(v15, n16);
    int v18 = v10 >= (long)v17;
    long v19 = (long)i3 - v6;
    int v21 = v19 >= n20;
    int v23 = v19 < n22;
    int v24 = v21 & v23;
    float v25 = v24 ? a2[v10] : (float)0;
    long v27 = (long)v12 * n26 + v6;
    int v28 = v27 >= 0L;
    int v30 = v27 < n29;
    int v31 = v28 & v30;
    float v32 = v31 ? a2[v27] : (float)0;
    int v33 = v25 < v32;
    int v34 = v32 != v32;
    int v35 = v25 == v25;
    int v36 = v34 & v35;
    int v37 = v33 | v36;
    int v38 = !v37;
    int v39 = v18 | v38;
    int v40 = v8 & v39;
    long v41 = v40 ? v27 : v10;
    int v42 = v41 >= 0L;
    int v44 = v41 < n43;
    int v45 = v42 & v44;
    long v46 = v45 ? a3[v41] : (long)0;
    a0[i3] = v46;
}
