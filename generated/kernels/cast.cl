// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d8f67e83d4541fc6d3f50a8e(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    a0[i3] = v4;
}

// Check 2, forward (x: uint8, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_20af1ee2cb57f1d413c7256b(
    int n1,
    __global const uchar* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v4 = (int)(a1[i3]);
    float v5 = (float)v4;
    a0[i3] = v5;
}

// Check 3, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_09d5d1b1ef4cd8df413152bd(
    int n1,
    __global const float* restrict a1,
    __global int* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    long v5 = convert_long_sat(v4);
    int v6 = (int)v5;
    a0[i3] = v6;
}
