// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_5c01fa105f1f65f91f6a983d(
    int n1,
    __global const float* restrict a1,
    float n6,
    float n8,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 <= 0.0f;
    int v7 = v4 >= n6;
    float v9 = v7 ? n8 : v4;
    float v10 = v5 ? 0.0f : v9;
    a0[i3] = v10;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_72eddab3b7c9e5f342dfb776(
    int n1,
    __global const float* restrict a1,
    float n6,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 <= 0.0f;
    int v7 = v4 >= n6;
    int v8 = v5 | v7;
    float v9 = a2[i3];
    float v10 = v8 ? 0.0f : v9;
    a0[i3] = v10;
}
