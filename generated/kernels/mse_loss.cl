// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_fbac0f6c1983332b81f86396(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = v4 - v5;
    float v7 = v6 * v6;
    a0[i3] = v7;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d2025c71d4f3322f24183bb2(
    int n1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a2[i3];
    float v5 = a3[i3];
    float v6 = a4[i3];
    float v7 = v5 - v6;
    float v8 = v4 * v7;
    float v9 = v4 * v7 + v8;
    float v10 = -v9;
    a0[i3] = v9;
    a1[i3] = v10;
}
