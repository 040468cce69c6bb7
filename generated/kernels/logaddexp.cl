// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_dda150185f15e64f97f9142f(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = isinf(v10) != 0;
    float v12 = a2[v7];
    int v13 = v10 == v12;
    int v14 = v11 & v13;
    float v15 = ((v10 > v12) | (v10 != v10)) ? v10 : v12;
    float v16 = v10 - v12;
    float v17 = fabs(v16);
    float v18 = -v17;
    float v19 = exp(v18);
    float v20 = log1p(v19);
    float v21 = v15 + v20;
    float v22 = v14 ? v10 : v21;
    a0[v9] = v22;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e386b83fe0bee4bc9d6ac111(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = isinf(v10) != 0;
    float v12 = a2[v7];
    int v13 = v10 == v12;
    int v14 = v11 & v13;
    float v15 = a3[v9];
    float v16 = v14 ? v15 : 0.0f;
    int v17 = !v14;
    int v18 = v10 < v12;
    int v19 = !v18;
    int v20 = v17 & v19;
    float v21 = v13 ? 0.5f : 1.0f;
    float v22 = v15 * v21;
    float v23 = v20 ? v22 : 0.0f;
    float v24 = v10 - v12;
    float v25 = fabs(v24);
    float v26 = -v25;
    float v27 = exp(v26);
    float v28 = 1.0f + v27;
    float v29 = v15 / v28;
    float v30 = v29 * v27;
    float v31 = -v30;
    float v32 = (v24 > (float)0) ? (float)1 : (v24 < (float)0) ? (float)(-1) : (float)0;
    float v33 = v31 * v32;
    float v34 = v17 ? v33 : 0.0f;
    float v35 = v23 + v34;
    float v36 = v16 + v35;
    a0[v9] = v36;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6320a33b193119839c32bed0(
    int n1,
    __global const float* restrict a2,
    int n7,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i6 * n8 + i3;
        float v10 = a1[v9];
        int v11 = isinf(v10) != 0;
        int v12 = v10 == v5;
        int v13 = v11 & v12;
        int v14 = !v13;
        int v15 = v5 < v10;
        int v16 = !v15;
        float v17 = a3[v9];
        int v18 = v5 == v10;
        float v19 = v18 ? 0.5f : 1.0f;
        float v20 = v17 * v19;
        float v21 = v16 ? v20 : 0.0f;
        float v22 = v10 - v5;
        float v23 = fabs(v22);
        float v24 = -v23;
        float v25 = exp(v24);
        float v26 = 1.0f + v25;
        float v27 = v17 / v26;
        float v28 = v27 * v25;
        float v29 = -v28;
        float v30 = (v22 > (float)0) ? (float)1 : (v22 < (float)0) ? (float)(-1) : (float)0;
        float v31 = v29 * v30;
        float v32 = -v31;
        float v33 = v21 + v32;
        float v34 = v14 ? v33 : 0.0f;
        acc4 = acc4 + v34;
    }
    a0[i3] = acc4;
}
