// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_1de26efc5b2f5153561ad256(
    int n1,
    __global const float* restrict a1,
    float s0,
    float s1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 <= s0;
    float v6 = v5 ? s1 : v4;
    a0[i3] = v6;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_571e2c16f19a7bbea9c81801(
    int n1,
    __global const float* restrict a1,
    float s0,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 <= s0;
    int v6 = !v5;
    float v7 = a2[i3];
    float v8 = v6 ? v7 : 0.0f;
    a0[i3] = v8;
}
