// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (ids: int64, rank 2, table: float32, rank 2)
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

// Check 1, forward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_69479ef3e6e06e945acb2845(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    __global const long* restrict a1,
    long n9,
    long n12,
    __global float* restrict a0,
    int n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    long v10 = v8 * n9 + (long)v7;
    int v11 = v8 >= 0L;
    int v13 = v8 < n12;
    int v14 = v11 & v13;
    float v15 = v14 ? a2[v10] : (float)0;
    int v17 = v5 * n16 + v7;
    a0[v17] = v15;
}

// Check 1, backward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_2d65b3fc38ed8b011f3a900d(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    __global const float* restrict a2,
    int n13,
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
        long v11 = a1[i9];
        int v12 = v11 == (long)v5;
        int v14 = i9 * n13 + v7;
        float v15 = a2[v14];
        float v16 = v12 ? v15 : 0.0f;
        acc8 = acc8 + v16;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}
