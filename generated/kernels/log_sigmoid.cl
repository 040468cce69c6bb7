// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_1269e743cb1f8dfc53ffb3aa(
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
    float v7 = exp(v4);
    float v8 = log1p(v7);
    float v9 = v5 + v8;
    float v10 = exp(v5);
    float v11 = log1p(v10);
    float v12 = v6 ? v9 : v11;
    float v13 = -v12;
    a0[i3] = v13;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_3b19b25df370b1e93d26c310(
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
    float v9 = exp(v4);
    float v10 = 1.0f + v9;
    float v11 = v8 / v10;
    float v12 = v11 * v9;
    float v13 = v6 ? v12 : 0.0f;
    float v14 = v6 ? v8 : 0.0f;
    int v15 = !v6;
    float v16 = exp(v5);
    float v17 = 1.0f + v16;
    float v18 = v8 / v17;
    float v19 = v18 * v16;
    float v20 = v15 ? v19 : 0.0f;
    float v21 = v14 + v20;
    float v22 = -v21;
    float v23 = v13 + v22;
    a0[i3] = v23;
}
