// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_edbfca222915f9b36842c4bb(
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
    float v6 = v4 / s0;
    float v7 = expm1(v6);
    float v8 = s0 * v7;
    float v9 = v5 ? v4 : v8;
    a0[i3] = v9;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_df953189862f042dc4b25aa2(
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
    float v10 = v4 / s0;
    float v11 = exp(v10);
    float v12 = v9 * v11;
    float v13 = v12 / s0;
    float v14 = v8 ? v13 : 0.0f;
    float v15 = v7 + v14;
    a0[i3] = v15;
}
