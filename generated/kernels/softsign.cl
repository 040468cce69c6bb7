// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_4bc9e28cc948bc863a4178e5(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = fabs(v4);
    float v6 = 1.0f + v5;
    float v7 = v4 / v6;
    a0[i3] = v7;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_534bd7e327bbc0e3a5132dd0(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a3,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a3[i3];
    float v6 = a2[i3];
    float v7 = fabs(v6);
    float v8 = 1.0f + v7;
    float v9 = v5 / v8;
    float v10 = -v9;
    float v11 = v4 * v10;
    float v12 = (v6 > (float)0) ? (float)1 : (v6 < (float)0) ? (float)(-1) : (float)0;
    float v13 = v4 / v8;
    float v14 = v11 * v12 + v13;
    a0[i3] = v14;
}
