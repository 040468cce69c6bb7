// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_9c4f0dba2cd7f997ea625ab5(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = (float)1 / ((float)1 + exp(-v4));
    float v6 = v4 * v5;
    a0[i3] = v6;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f31ca0a973f12b2e9d21bb3e(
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
    float v6 = v4 * v5;
    float v7 = (float)1 / ((float)1 + exp(-v5));
    float v8 = 1.0f - v7;
    float v9 = v7 * v8;
    float v10 = v4 * v7;
    float v11 = v6 * v9 + v10;
    a0[i3] = v11;
}
