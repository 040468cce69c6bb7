// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 2, similar: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e707f7e7c1225112be1bdc08(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    __global const float* restrict a3,
    __global const uchar* restrict a4,
    float s0,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a2[v8];
        float v10 = a3[v8];
        float v11 = v9 - v10;
        acc4 = v11 * v11 + acc4;
    }
    int v12 = (int)(a4[i3]) != 0;
    int v13 = acc4 == 0.0f;
    float v14 = sqrt(acc4);
    float v15 = v13 ? 0.0f : v14;
    float v16 = s0 - v15;
    int v17 = v16 < 0.0f;
    float v18 = v17 ? 0.0f : v16;
    float v19 = v18 * v18;
    float v20 = v12 ? acc4 : v19;
    float v21 = 0.5f * v20;
    a0[i3] = acc4;
    a1[i3] = v21;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 2, similar: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_68260aa5c050a2e067e8c005(
    int n1,
    __global const uchar* restrict a1,
    float s0,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v4 = (int)(a1[i3]) != 0;
    int v5 = !v4;
    float v6 = a2[i3];
    int v7 = v6 == 0.0f;
    float v8 = sqrt(v6);
    float v9 = v7 ? 0.0f : v8;
    float v10 = s0 - v9;
    int v11 = v10 < 0.0f;
    int v12 = !v11;
    int v13 = v5 & v12;
    int v14 = !v7;
    int v15 = v13 & v14;
    int v16 = v4 | v15;
    float v17 = a3[i3];
    float v18 = v17 * 0.5f;
    float v19 = v4 ? v18 : 0.0f;
    float v20 = v18 * v10;
    float v21 = v18 * v10 + v20;
    float v22 = -v21;
    float v23 = 0.5f / v8;
    float v24 = v22 * v23;
    float v25 = v15 ? v24 : 0.0f;
    float v26 = v19 + v25;
    float v27 = v16 ? v26 : 0.0f;
    a0[i3] = v27;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 2, similar: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_df619c9b532653fa0886c006(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n9,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a2[v5];
    int v10 = v5 * n9 + v7;
    float v11 = a3[v10];
    float v12 = a4[v10];
    float v13 = v11 - v12;
    float v14 = v8 * v13;
    float v15 = v8 * v13 + v14;
    float v16 = -v15;
    a0[v10] = v15;
    a1[v10] = v16;
}
