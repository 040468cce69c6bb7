// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_79e6a156baf9670fae1615e9(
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
    float v7 = v6 * v4;
    float v8 = log1p(v7);
    float v9 = -v8;
    float v10 = v9 / 0.147f;
    float v11 = v8 / 2.0f;
    float v12 = 4.3307467f + v11;
    float v13 = v12 * v12;
    float v14 = v8 / 0.147f;
    float v15 = v13 - v14;
    float v16 = sqrt(v15);
    float v17 = v16 + v12;
    float v18 = v10 / v17;
    float v19 = sqrt(v18);
    float v20 = -v19;
    float v21 = v5 ? v19 : v20;
    float v22 = erf(v21);
    float v23 = v22 - v4;
    float v24 = v23 * 1.7724539f;
    float v25 = v24 / 2.0f;
    float v26 = v21 * v21;
    float v27 = exp(v26);
    float v28 = v25 * v27;
    float v29 = v21 - v28;
    float v30 = erf(v29);
    float v31 = v30 - v4;
    float v32 = v31 * 1.7724539f;
    float v33 = v32 / 2.0f;
    float v34 = v29 * v29;
    float v35 = exp(v34);
    float v36 = v33 * v35;
    float v37 = v29 - v36;
    float v38 = erf(v37);
    float v39 = v38 - v4;
    float v40 = v39 * 1.7724539f;
    float v41 = v40 / 2.0f;
    float v42 = v37 * v37;
    float v43 = exp(v42);
    float v44 = v41 * v43;
    float v45 = v37 - v44;
    a0[i3] = v45;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_ae43d6c45d598702f77b2fb7(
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
    float v5 = v4 * 1.7724539f;
    float v6 = v5 / 2.0f;
    float v7 = a2[i3];
    float v8 = v7 * v7;
    float v9 = exp(v8);
    float v10 = v6 * v9;
    a0[i3] = v10;
}
