// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_52f7b2cf3b60fab253bd37e0(
    int n1,
    __global const float* restrict a1,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 > 0.0f;
    float v6 = expm1(v4);
    float v7 = s0 * v6;
    float v8 = v5 ? v4 : v7;
    a0[i3] = v8;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_60308506367d5351f01fe034(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 > 0.0f;
    float v6 = a2[i3];
    float v7 = v5 ? v6 : 0.0f;
    int v8 = !v5;
    float v9 = v6 * s0;
    float v10 = exp(v4);
    float v11 = v9 * v10;
    float v12 = v8 ? v11 : 0.0f;
    float v13 = v7 + v12;
    a0[i3] = v13;
}
