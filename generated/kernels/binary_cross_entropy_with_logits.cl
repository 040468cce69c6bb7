// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_34fe6c04b69f91633492f95a(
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
    float v17 = exp(v14);
    float v18 = log1p(v17);
    float v19 = v15 + v18;
    float v20 = exp(v15);
    float v21 = log1p(v20);
    float v22 = v16 ? v19 : v21;
    float v23 = 1.0f - v12;
    int v24 = v14 > 0.0f;
    float v25 = v14 + v21;
    float v26 = v24 ? v25 : v18;
    float v27 = v23 * v26;
    float v28 = v13 * v22 + v27;
    float v29 = v8 * v28;
    a0[v11] = v29;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_76dbcf34ce97ef20a9b8c803(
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
    int v12 = !v11;
    float v13 = -v10;
    int v14 = v13 > 0.0f;
    int v15 = v12 | v14;
    int v16 = !v14;
    int v17 = v11 | v16;
    int v18 = v14 | v17;
    int v19 = v15 | v18;
    int v20 = v11 | v19;
    float v21 = a3[v9];
    float v22 = a4[v5];
    float v23 = v21 * v22;
    float v24 = a5[v9];
    float v25 = 1.0f - v24;
    float v26 = v23 * v25;
    float v27 = v11 ? v26 : 0.0f;
    float v28 = v12 ? v26 : 0.0f;
    float v29 = a6[v7];
    float v30 = v29 * v24;
    float v31 = v23 * v30;
    float v32 = v14 ? v31 : 0.0f;
    float v33 = v28 + v32;
    float v34 = exp(v10);
    float v35 = 1.0f + v34;
    float v36 = v33 / v35;
    float v37 = v36 * v34;
    float v38 = v15 ? v37 : 0.0f;
    float v39 = v16 ? v31 : 0.0f;
    float v40 = v27 + v39;
    float v41 = exp(v13);
    float v42 = 1.0f + v41;
    float v43 = v40 / v42;
    float v44 = v43 * v41;
    float v45 = v17 ? v44 : 0.0f;
    float v46 = v32 + v45;
    float v47 = -v46;
    float v48 = v18 ? v47 : 0.0f;
    float v49 = v38 + v48;
    float v50 = v27 + v49;
    float v51 = v20 ? v50 : 0.0f;
    float v52 = log1p(v34);
    float v53 = v13 + v52;
    float v54 = log1p(v41);
    float v55 = v14 ? v53 : v54;
    float v56 = v23 * v55;
    float v57 = v10 + v54;
    float v58 = v11 ? v57 : v52;
    float v59 = v23 * v58;
    float v60 = -v59;
    float v61 = v56 * v29 + v60;
    a0[v9] = v51;
    a1[v9] = v61;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_d1d7b101022e14e1f70210a1(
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
        float v16 = exp(v13);
        float v17 = log1p(v16);
        float v18 = v14 + v17;
        float v19 = exp(v14);
        float v20 = log1p(v19);
        float v21 = v15 ? v18 : v20;
        float v22 = 1.0f - v11;
        int v23 = v13 > 0.0f;
        float v24 = v13 + v20;
        float v25 = v23 ? v24 : v17;
        float v26 = v22 * v25;
        float v27 = v12 * v21 + v26;
        acc4 = v9 * v27 + acc4;
    }
    a0[i3] = acc4;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2, weight: float32, rank 2, pos_weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_bd151734efca825fe6689f1f(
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
        float v15 = exp(v12);
        float v16 = log1p(v15);
        float v17 = v13 + v16;
        float v18 = exp(v13);
        float v19 = log1p(v18);
        float v20 = v14 ? v17 : v19;
        float v21 = v11 * v20;
        float v22 = a4[v8];
        acc4 = v21 * v22 + acc4;
    }
    a0[i3] = acc4;
}
