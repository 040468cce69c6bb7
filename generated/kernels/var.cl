// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_288c12a348eded573fbe51ef(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a2,
    int n9,
    int n10,
    float n14,
    int n17,
    int n19,
    int n20,
    int n21,
    float n25,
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
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v11 = i5 * n9 + i3 * n10 + i7;
            float v12 = a2[v11];
            acc4 = acc4 + v12;
        }
    }
    float acc13 = 0.0f;
    float v15 = acc4 / n14;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        for (int i18 = 0; i18 < n19; i18 += 1) {
            int v22 = i16 * n20 + i3 * n21 + i18;
            float v23 = a2[v22];
            float v24 = v23 - v15;
            acc13 = v24 * v24 + acc13;
        }
    }
    float v26 = n25 - s0;
    float v27 = ((v26 > 0.0f) | (v26 != v26)) ? v26 : 0.0f;
    float v28 = acc13 / v27;
    a0[i3] = v15;
    a1[i3] = v28;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_5ba4f37956bf39b4939049a8(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    float n13,
    float s0,
    __global const float* restrict a2,
    int n17,
    int n18,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float v12 = a1[v9];
    float v14 = n13 - s0;
    float v15 = ((v14 > 0.0f) | (v14 != v14)) ? v14 : 0.0f;
    float v16 = v12 / v15;
    int v19 = v5 * n17 + v9 * n18 + v11;
    float v20 = a2[v19];
    float v21 = a3[v9];
    float v22 = v20 - v21;
    float v23 = v16 * v22;
    float v24 = v16 * v22 + v23;
    a0[v19] = v24;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c4bd379e0b303089905f6655(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    float n11,
    int n14,
    int n15,
    float n19,
    float s0,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a3[v8];
        acc4 = acc4 + v9;
    }
    float acc10 = 0.0f;
    float v12 = acc4 / n11;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a3[v16];
        float v18 = v17 - v12;
        acc10 = v18 * v18 + acc10;
    }
    float v20 = n19 - s0;
    float v21 = ((v20 > 0.0f) | (v20 != v20)) ? v20 : 0.0f;
    float v22 = acc10 / v21;
    int v23 = v22 == 0.0f;
    float v24 = sqrt(v22);
    float v25 = v23 ? 0.0f : v24;
    a0[i3] = v12;
    a1[i3] = v22;
    a2[i3] = v25;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_759787204fb7a2d14135400b(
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
    int v5 = v4 == 0.0f;
    int v6 = !v5;
    float v7 = a2[i3];
    float v8 = sqrt(v4);
    float v9 = 0.5f / v8;
    float v10 = v7 * v9;
    float v11 = v6 ? v10 : 0.0f;
    a0[i3] = v11;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a15f1e02dba1d7116a17e677(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    float n9,
    float s0,
    __global const float* restrict a2,
    int n13,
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
    float v10 = n9 - s0;
    float v11 = ((v10 > 0.0f) | (v10 != v10)) ? v10 : 0.0f;
    float v12 = v8 / v11;
    int v14 = v5 * n13 + v7;
    float v15 = a2[v14];
    float v16 = a3[v5];
    float v17 = v15 - v16;
    float v18 = v12 * v17;
    float v19 = v12 * v17 + v18;
    a0[v14] = v19;
}
