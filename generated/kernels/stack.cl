// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (xs.0: float32, rank 2, xs.1: float32, rank 2, xs.2: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c82a54d7b3008efc67457989(
    int n1,
    int n4,
    int n6,
    int n8,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 < n8;
    int v10 = v5 < 1;
    float v11 = a1[v7];
    float v12 = a2[v7];
    float v13 = v10 ? v11 : v12;
    float v14 = a3[v7];
    float v15 = v9 ? v13 : v14;
    int v17 = v5 * n16 + v7;
    a0[v17] = v15;
}

// Check 1, backward (xs.0: float32, rank 2, xs.1: float32, rank 2, xs.2: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_7da744a2b87c641fca61d4ef(
    int n1,
    __global const float* restrict a3,
    int n5,
    int n8,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a3[i3];
    int v6 = i3 + n5;
    float v7 = a3[v6];
    int v9 = i3 + n8;
    float v10 = a3[v9];
    a0[i3] = v4;
    a1[i3] = v7;
    a2[i3] = v10;
}
