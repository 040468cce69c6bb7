// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_baff49e91c611e35e265a6da(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a4,
    __global const float* restrict a2,
    int n10,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v5];
    float v9 = a4[v7];
    int v11 = v5 * n10 + v7;
    float v12 = a2[v11];
    float v13 = v9 * v12;
    float v14 = a3[v11];
    float v15 = -v14;
    int v16 = v15 > 0.0f;
    float v17 = v16 ? v15 : 0.0f;
    float v18 = v16 ? v14 : v15;
    float v19 = exp(v18);
    float v20 = log1p(v19);
    float v21 = v17 + v20;
    float v22 = 1.0f - v12;
    int v23 = v14 > 0.0f;
    float v24 = v23 ? v14 : 0.0f;
    float v25 = v23 ? v15 : v14;
    float v26 = exp(v25);
    float v27 = log1p(v26);
    float v28 = v24 + v27;
    float v29 = v22 * v28;
    float v30 = v13 * v21 + v29;
    float v31 = v8 * v30;
    a0[v11] = v31;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9ab4ec8c2960c729e979ee33(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a2[v9];
    int v11 = v10 > 0.0f;
    float v12 = a3[v9];
    float v13 = a4[v5];
    float v14 = v12 * v13;
    float v15 = a5[v9];
    float v16 = 1.0f - v15;
    float v17 = v14 * v16;
    float v18 = v11 ? v17 : 0.0f;
    int v19 = !v11;
    float v20 = -v10;
    float v21 = v11 ? v20 : v10;
    float v22 = exp(v21);
    float v23 = 1.0f + v22;
    float v24 = v17 / v23;
    float v25 = v24 * v22;
    float v26 = v19 ? v25 : 0.0f;
    float v27 = v18 + v26;
    int v28 = v20 > 0.0f;
    float v29 = a6[v7];
    float v30 = v29 * v15;
    float v31 = v14 * v30;
    float v32 = v28 ? v10 : v20;
    float v33 = exp(v32);
    float v34 = 1.0f + v33;
    float v35 = v31 / v34;
    float v36 = v35 * v33;
    float v37 = v28 ? v36 : 0.0f;
    float v38 = v11 ? v25 : 0.0f;
    float v39 = v28 ? v31 : 0.0f;
    int v40 = !v28;
    float v41 = v40 ? v36 : 0.0f;
    float v42 = v39 + v41;
    float v43 = v38 + v42;
    float v44 = -v43;
    float v45 = v37 + v44;
    float v46 = v27 + v45;
    float v47 = v28 ? v20 : 0.0f;
    float v48 = log1p(v33);
    float v49 = v47 + v48;
    float v50 = v14 * v49;
    float v51 = v11 ? v10 : 0.0f;
    float v52 = log1p(v22);
    float v53 = v51 + v52;
    float v54 = v14 * v53;
    float v55 = -v54;
    float v56 = v50 * v29 + v55;
    a0[v9] = v46;
    a1[v9] = v56;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_7b829347ea8f4d499171058c(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a4,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a1[v8];
        float v10 = a4[i5];
        float v11 = a2[v8];
        float v12 = v10 * v11;
        float v13 = a3[v8];
        float v14 = -v13;
        int v15 = v14 > 0.0f;
        float v16 = v15 ? v14 : 0.0f;
        float v17 = v15 ? v13 : v14;
        float v18 = exp(v17);
        float v19 = log1p(v18);
        float v20 = v16 + v19;
        float v21 = 1.0f - v11;
        int v22 = v13 > 0.0f;
        float v23 = v22 ? v13 : 0.0f;
        float v24 = v22 ? v14 : v13;
        float v25 = exp(v24);
        float v26 = log1p(v25);
        float v27 = v23 + v26;
        float v28 = v21 * v27;
        float v29 = v12 * v20 + v28;
        acc4 = v9 * v29 + acc4;
    }
    a0[i3] = acc4;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f7e5e5508b88097e215db7cd(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7 + i3;
        float v9 = a1[v8];
        float v10 = a2[i5];
        float v11 = v9 * v10;
        float v12 = a3[v8];
        float v13 = -v12;
        int v14 = v13 > 0.0f;
        float v15 = v14 ? v13 : 0.0f;
        float v16 = v14 ? v12 : v13;
        float v17 = exp(v16);
        float v18 = log1p(v17);
        float v19 = v15 + v18;
        float v20 = v11 * v19;
        float v21 = a4[v8];
        acc4 = v20 * v21 + acc4;
    }
    a0[i3] = acc4;
}
