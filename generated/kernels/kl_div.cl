// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_37b973601cd2a191af8181d7(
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
    int v5 = v4 == 0.0f;
    float v6 = log(v4);
    float v7 = v4 * v6;
    float v8 = v5 ? 0.0f : v7;
    float v9 = a2[i3];
    float v10 = v4 * v9;
    float v11 = v8 - v10;
    a0[i3] = v11;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a34cd488693f81d8e6918577(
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
    float v5 = -v4;
    float v6 = a3[i3];
    float v7 = v5 * v6;
    float v8 = a4[i3];
    int v9 = v6 == 0.0f;
    int v10 = !v9;
    float v11 = log(v6);
    float v12 = v4 * v6;
    float v13 = v12 / v6;
    float v14 = v4 * v11 + v13;
    float v15 = v10 ? v14 : 0.0f;
    float v16 = v5 * v8 + v15;
    a0[i3] = v7;
    a1[i3] = v16;
}

// Check 2, forward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_cee004a2dab30f296fad6c52(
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
    float v5 = exp(v4);
    float v6 = a2[i3];
    float v7 = v4 - v6;
    float v8 = v5 * v7;
    a0[i3] = v8;
}

// Check 2, backward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f6e7a840a21b5ed174973be1(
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
    float v6 = exp(v5);
    float v7 = v4 * v6;
    float v8 = -v7;
    float v9 = a4[i3];
    float v10 = v5 - v9;
    float v11 = v4 * v10;
    float v12 = v11 * v6 + v7;
    a0[i3] = v8;
    a1[i3] = v12;
}
