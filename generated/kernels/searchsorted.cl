// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (edges: float32, rank 1, x: float32, rank 1)
#ifndef OG_POW_LONG
#define OG_POW_LONG
long og_pow_long(long a, long b) {
    long result = (long)1, square = a, rest = max(b, -b);
    for (int bit = 0; bit < 63 && any(-rest); bit++) {
        result = (rest & (long)1) != (long)0 ? result * square : result; square *= square; rest >>= 1;
    }
    return (b < (long)0) & (max(a, -a) != (long)1) ? (long)0 : result;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_6a001e92d0452352bd4b0a1c(
    int n1,
    int n6,
    long n7,
    int n8,
    __global long* restrict a0,
    int n11,
    long n16,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n31
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v9 = - i5 + n8;
        long v10 = og_pow_long(n7, (long)v9);
        int v12 = i3 * n11 + i5 + (-1);
        int v13 = i5 >= 1;
        long v14 = v13 ? a0[v12] : (long)0;
        long v15 = v10 + v14;
        int v17 = v15 < n16;
        int v18 = v15 >= 1L;
        int v19 = v18 & v17;
        long v20 = v10 + v14 + (-1L);
        float v21 = v19 ? a1[v20] : (float)0;
        float v22 = a2[i3];
        float v23 = v19 ? v21 : v22;
        int v24 = v23 < v22;
        int v25 = v22 != v22;
        int v26 = v23 == v23;
        int v27 = v25 & v26;
        int v28 = v24 | v27;
        int v29 = v17 & v28;
        long v30 = v29 ? v15 : v14;
        int v32 = i3 * n31 + i5;
        a0[v32] = v30;
    }
}

// Check 1, forward (edges: float32, rank 1, x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_4fcaaaa887574e7b7a31311b(
    int n1,
    __global const long* restrict a1,
    int n4,
    int n5,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v6 = i3 * n4 + n5;
    long v7 = a1[v6];
    a0[i3] = v7;
}

// Check 2, forward (edges: int64, rank 1, x: int64, rank 1)
#ifndef OG_POW_LONG
#define OG_POW_LONG
long og_pow_long(long a, long b) {
    long result = (long)1, square = a, rest = max(b, -b);
    for (int bit = 0; bit < 63 && any(-rest); bit++) {
        result = (rest & (long)1) != (long)0 ? result * square : result; square *= square; rest >>= 1;
    }
    return (b < (long)0) & (max(a, -a) != (long)1) ? (long)0 : result;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_d383232348f73b9d85410138(
    int n1,
    int n6,
    __global long* restrict a0,
    int n7,
    long n11,
    long n15,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n26
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v8 = i3 * n7 + i5 + (-1);
        int v9 = i5 >= 1;
        long v10 = v9 ? a0[v8] : (long)0;
        int v12 = - i5 + 1;
        long v13 = og_pow_long(n11, (long)v12);
        long v14 = v10 + v13;
        int v16 = v14 < n15;
        long v17 = a1[i3];
        int v18 = v14 >= 1L;
        int v19 = v18 & v16;
        long v20 = v10 + v13 + (-1L);
        long v21 = v19 ? a2[v20] : (long)0;
        long v22 = v19 ? v21 : v17;
        int v23 = v17 >= v22;
        int v24 = v16 & v23;
        long v25 = v24 ? v14 : v10;
        int v27 = i3 * n26 + i5;
        a0[v27] = v25;
    }
}

// Check 2, forward (edges: int64, rank 1, x: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2423df48c150ddccf59f4d67(
    int n1,
    __global const long* restrict a1,
    int n4,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 * n4 + 1;
    long v6 = a1[v5];
    a0[i3] = v6;
}
