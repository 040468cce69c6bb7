// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel void portable_cc38f5c5186247f7ab86c900(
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
__kernel void portable_5ab09c16a2eb0f8867784f86(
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
__kernel void portable_7b2529ba9c70285706db4480(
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
