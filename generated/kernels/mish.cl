// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_23a1fcde066bf46905505e75(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 > 0.0f;
    float v6 = v5 ? v4 : 0.0f;
    float v7 = -v4;
    float v8 = v5 ? v7 : v4;
    float v9 = exp(v8);
    float v10 = log1p(v9);
    float v11 = v6 + v10;
    float v12 = tanh((fabs(v11) > (float)20) ? copysign((float)20, v11) : v11);
    float v13 = v4 * v12;
    a0[i3] = v13;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_50c4a5c0249b3ef0ba864ef7(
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
    float v5 = a2[i3];
    int v6 = v5 > 0.0f;
    float v7 = v6 ? v5 : 0.0f;
    float v8 = -v5;
    float v9 = v6 ? v8 : v5;
    float v10 = exp(v9);
    float v11 = log1p(v10);
    float v12 = v7 + v11;
    float v13 = tanh((fabs(v12) > (float)20) ? copysign((float)20, v12) : v12);
    float v14 = v4 * v5;
    float v15 = v13 * v13;
    float v16 = 1.0f - v15;
    float v17 = v14 * v16;
    float v18 = 1.0f + v10;
    float v19 = v17 / v18;
    float v20 = v19 * v10;
    float v21 = -v20;
    float v22 = v14 * v16 + v21;
    float v23 = v6 ? v22 : 0.0f;
    int v24 = !v6;
    float v25 = v24 ? v20 : 0.0f;
    float v26 = v23 + v25;
    float v27 = v4 * v13 + v26;
    a0[i3] = v27;
}
