// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (start: float32, rank 0, end: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_22c3cccd3e27d885dda7ec0e(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    float n13,
    int n16,
    float n20,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 * n4;
    int v7 = v5 < n6;
    float v8 = a1[0];
    float v9 = a2[0];
    float v10 = v9 - v8;
    float v11 = (float)i3;
    float v12 = v10 * v11;
    float v14 = v12 / n13;
    float v15 = v8 + v14;
    int v17 = - i3 + n16;
    float v18 = (float)v17;
    float v19 = v10 * v18;
    float v21 = v19 / n20;
    float v22 = v9 - v21;
    float v23 = v7 ? v15 : v22;
    a0[i3] = v23;
}

// Check 1, backward (start: float32, rank 0, end: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_ed076a6792fc9597099c226b(
    int n6,
    int n7,
    int n9,
    __global const float* restrict a2,
    float n13,
    int n18,
    float n21,
    int n23,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7;
        int v10 = v8 < n9;
        float v11 = a2[i5];
        float v12 = v10 ? v11 : 0.0f;
        float v14 = v11 / n13;
        float v15 = (float)i5;
        float v16 = v14 * v15;
        float v17 = v10 ? v16 : 0.0f;
        int v19 = v8 >= n18;
        float v20 = -v11;
        float v22 = v20 / n21;
        int v24 = - i5 + n23;
        float v25 = (float)v24;
        float v26 = v22 * v25;
        float v27 = v19 ? v26 : 0.0f;
        float v28 = v17 + v27;
        float v29 = -v28;
        float v30 = v12 + v29;
        acc3 = acc3 + v30;
        float v31 = v19 ? v11 : 0.0f;
        float v32 = v31 + v28;
        acc4 = acc4 + v32;
    }
    a0[0] = acc3;
    a1[0] = acc4;
}
