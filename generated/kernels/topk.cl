// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6b38799988a99d3414a61c01(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n9,
    int n15,
    int n18,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    int v10 = v5 * n9 + v7;
    float v11 = a1[v10];
    int v12 = v11 != v11;
    int v13 = v11 == v11;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v16 = v7 - i14;
        int v17 = v16 >= 1;
        int v19 = v5 * n18 + i14;
        float v20 = a1[v19];
        int v21 = v20 < v11;
        int v22 = v20 == v20;
        int v23 = v12 & v22;
        int v24 = v21 | v23;
        int v25 = !v24;
        int v26 = v11 < v20;
        int v27 = v20 != v20;
        int v28 = v27 & v13;
        int v29 = v26 | v28;
        int v30 = v17 ? v25 : v29;
        int v31 = v30 ? 1 : 0;
        acc8 = acc8 + (long)v31;
    }
    a0[v10] = acc8;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_354ebdb92bdb066f59ef28d7(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a2,
    int n11,
    __global const float* restrict a3,
    long n16,
    long n19,
    __global long* restrict a0,
    int n23,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a2[v12];
        int v14 = v13 == (long)v7;
        int v15 = v14 ? i9 : 0;
        acc8 = acc8 + (long)v15;
    }
    long v17 = (long)v5 * n16 + acc8;
    int v18 = acc8 >= 0L;
    int v20 = acc8 < n19;
    int v21 = v18 & v20;
    float v22 = v21 ? a3[v17] : (float)0;
    int v24 = v5 * n23 + v7;
    a0[v24] = acc8;
    a1[v24] = v22;
}

// Check 1, forward (x: float32, rank 2)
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

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bfdc9a41f1703a5e460ee19c(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    int n11,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a1[v12];
        int v14 = v13 == (long)v7;
        float v15 = a2[v12];
        float v16 = v14 ? v15 : 0.0f;
        acc8 = acc8 + v16;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 2, forward (x: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_9cd38d93045e7e53cb0c91b6(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    int n9,
    int n13,
    int n16,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    int v10 = v5 * n9 + v7;
    long v11 = a1[v10];
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v14 = v7 - i12;
        int v15 = v14 >= 1;
        int v17 = v5 * n16 + i12;
        long v18 = a1[v17];
        int v19 = v11 >= v18;
        int v20 = v18 < v11;
        int v21 = v15 ? v19 : v20;
        int v22 = v21 ? 1 : 0;
        acc8 = acc8 + (long)v22;
    }
    a0[v10] = acc8;
}

// Check 2, forward (x: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6d0f5f30b70d3a7dbf8dc88d(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a2,
    int n11,
    __global const long* restrict a3,
    long n16,
    long n19,
    __global long* restrict a0,
    int n23,
    __global long* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a2[v12];
        int v14 = v13 == (long)v7;
        int v15 = v14 ? i9 : 0;
        acc8 = acc8 + (long)v15;
    }
    long v17 = (long)v5 * n16 + acc8;
    int v18 = acc8 >= 0L;
    int v20 = acc8 < n19;
    int v21 = v18 & v20;
    long v22 = v21 ? a3[v17] : (long)0;
    int v24 = v5 * n23 + v7;
    a0[v24] = acc8;
    a1[v24] = v22;
}
