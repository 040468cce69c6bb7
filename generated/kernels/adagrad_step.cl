// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 1, g: float32, rank 1, total: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_46f5c49548dfed770880a9a5(
    int n1,
    float s0,
    __global float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0,
    float s1,
    float s2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = s0 * v4 + v5;
    float v7 = a0[i3];
    float v8 = v6 * v6 + v7;
    float v9 = s1 * v6;
    float v10 = sqrt(v8);
    float v11 = v10 + s2;
    float v12 = v9 / v11;
    float v13 = v4 - v12;
    a0[i3] = v8;
    a1[i3] = v13;
}
