// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 1, g: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_7601aa787d396ef4c07b439c(
    int n1,
    __global float* restrict a0,
    float s0,
    float s1,
    __global const float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a0[i3];
    float v5 = a1[i3];
    float v6 = -v5;
    float v7 = s1 * v4 + v6;
    float v8 = s0 * v7;
    float v9 = v4 - v8;
    a0[i3] = v9;
}

// Check 2, forward (p: float32, rank 2, g: float32, rank 2, velocity: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_94f2c35204d692910b126216(
    int n1,
    float s1,
    float s2,
    __global float* restrict a1,
    __global const float* restrict a2,
    float s0,
    __global float* restrict a0,
    float s3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = s2 * v4 + v5;
    float v7 = a0[i3];
    float v8 = s0 * v7;
    float v9 = s1 * v6 + v8;
    float v10 = s3 * v9;
    float v11 = v4 - v10;
    a0[i3] = v9;
    a1[i3] = v11;
}

// Check 3, forward (p: float32, rank 1, g: float32, rank 1, velocity: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_cdfc260ab20a73067a64a16a(
    int n1,
    float s1,
    float s2,
    __global float* restrict a1,
    __global const float* restrict a2,
    float s0,
    __global float* restrict a0,
    float s3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = s2 * v4 + v5;
    float v7 = a0[i3];
    float v8 = s0 * v7;
    float v9 = s1 * v6 + v8;
    float v10 = s0 * v9 + v6;
    float v11 = s3 * v10;
    float v12 = v4 - v11;
    a0[i3] = v9;
    a1[i3] = v12;
}
