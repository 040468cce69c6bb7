// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e90cd1454a25a66201fbc70e(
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
    float v6 = -v4;
    float v7 = exp(v6);
    float v8 = log1p(v7);
    float v9 = v4 + v8;
    float v10 = exp(v4);
    float v11 = log1p(v10);
    float v12 = v5 ? v9 : v11;
    float v13 = tanh((fabs(v12) > (float)20) ? copysign((float)20, v12) : v12);
    float v14 = v4 * v13;
    a0[i3] = v14;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f2d235d39b50376523c1a622(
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
    float v7 = -v5;
    float v8 = exp(v7);
    float v9 = log1p(v8);
    float v10 = v5 + v9;
    float v11 = exp(v5);
    float v12 = log1p(v11);
    float v13 = v6 ? v10 : v12;
    float v14 = tanh((fabs(v13) > (float)20) ? copysign((float)20, v13) : v13);
    float v15 = v4 * v5;
    float v16 = v14 * v14;
    float v17 = 1.0f - v16;
    float v18 = v15 * v17;
    float v19 = 1.0f + v8;
    float v20 = v18 / v19;
    float v21 = v20 * v8;
    float v22 = -v21;
    float v23 = v15 * v17 + v22;
    float v24 = v6 ? v23 : 0.0f;
    int v25 = !v6;
    float v26 = 1.0f + v11;
    float v27 = v18 / v26;
    float v28 = v27 * v11;
    float v29 = v25 ? v28 : 0.0f;
    float v30 = v24 + v29;
    float v31 = v4 * v14 + v30;
    a0[i3] = v31;
}
