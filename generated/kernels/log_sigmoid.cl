// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f6c221b2dd0a1f61d330231c(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = -v4;
    int v6 = v5 > 0.0f;
    float v7 = v6 ? v5 : 0.0f;
    float v8 = v6 ? v4 : v5;
    float v9 = exp(v8);
    float v10 = log1p(v9);
    float v11 = v7 + v10;
    float v12 = -v11;
    a0[i3] = v12;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d06b3638794e9c4710cbee93(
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
    float v5 = -v4;
    int v6 = v5 > 0.0f;
    float v7 = a2[i3];
    float v8 = -v7;
    float v9 = v6 ? v4 : v5;
    float v10 = exp(v9);
    float v11 = 1.0f + v10;
    float v12 = v8 / v11;
    float v13 = v12 * v10;
    float v14 = v6 ? v13 : 0.0f;
    float v15 = v6 ? v8 : 0.0f;
    int v16 = !v6;
    float v17 = v16 ? v13 : 0.0f;
    float v18 = v15 + v17;
    float v19 = -v18;
    float v20 = v14 + v19;
    a0[i3] = v20;
}
