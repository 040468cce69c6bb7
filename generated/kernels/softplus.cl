// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6140557d6d82de5389e2666f(
    int n1,
    float s0,
    __global const float* restrict a1,
    float s1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = s0 * v4;
    int v6 = v5 > s1;
    int v7 = v5 > 0.0f;
    float v8 = v7 ? v5 : 0.0f;
    float v9 = -v5;
    float v10 = v7 ? v9 : v5;
    float v11 = exp(v10);
    float v12 = log1p(v11);
    float v13 = v8 + v12;
    float v14 = v13 / s0;
    float v15 = v6 ? v4 : v14;
    a0[i3] = v15;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_576e947ade10923fac87681f(
    int n1,
    float s0,
    __global const float* restrict a1,
    float s1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = s0 * v4;
    int v6 = v5 > s1;
    float v7 = a2[i3];
    float v8 = v6 ? v7 : 0.0f;
    int v9 = !v6;
    int v10 = v5 > 0.0f;
    float v11 = v7 / s0;
    float v12 = -v5;
    float v13 = v10 ? v12 : v5;
    float v14 = exp(v13);
    float v15 = 1.0f + v14;
    float v16 = v11 / v15;
    float v17 = v16 * v14;
    float v18 = -v17;
    float v19 = v11 + v18;
    float v20 = v10 ? v19 : 0.0f;
    int v21 = !v10;
    float v22 = v21 ? v17 : 0.0f;
    float v23 = v20 + v22;
    float v24 = v23 * s0;
    float v25 = v9 ? v24 : 0.0f;
    float v26 = v8 + v25;
    a0[i3] = v26;
}
