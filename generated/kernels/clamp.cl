// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, low: float32, rank 1, high: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_8af04b2720c75eaaaf7b7916(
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
    float v11 = a2[v7];
    int v12 = v10 < v11;
    int v13 = v11 != v11;
    int v14 = v12 | v13;
    float v15 = v14 ? v11 : v10;
    float v16 = a3[v5];
    int v17 = v15 > v16;
    int v18 = v16 != v16;
    int v19 = v17 | v18;
    float v20 = v19 ? v16 : v15;
    a0[v9] = v20;
}

// Check 1, backward (x: float32, rank 2, low: float32, rank 1, high: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_7ab5313bcbc43e3b1c3784f8(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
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
    float v11 = a2[v7];
    int v12 = v10 < v11;
    int v13 = v11 != v11;
    int v14 = v12 | v13;
    float v15 = v14 ? v11 : v10;
    float v16 = a3[v5];
    int v17 = v15 > v16;
    int v18 = v16 != v16;
    int v19 = v17 | v18;
    int v20 = !v19;
    int v21 = !v14;
    int v22 = v20 & v21;
    float v23 = a4[v9];
    float v24 = v22 ? v23 : 0.0f;
    a0[v9] = v24;
}

// Check 1, backward (x: float32, rank 2, low: float32, rank 1, high: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_19eca18c286bdc5f17572255(
    int n1,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    int v6 = v5 != v5;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a1[v10];
        int v12 = v11 < v5;
        int v13 = v12 | v6;
        float v14 = v13 ? v5 : v11;
        float v15 = a3[i7];
        int v16 = v14 > v15;
        int v17 = v15 != v15;
        int v18 = v16 | v17;
        int v19 = !v18;
        int v20 = v19 & v13;
        float v21 = a4[v10];
        float v22 = v20 ? v21 : 0.0f;
        acc4 = acc4 + v22;
    }
    a0[i3] = acc4;
}

// Check 1, backward (x: float32, rank 2, low: float32, rank 1, high: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_69d4c8a292ea393d4789b220(
    int n1,
    __global const float* restrict a3,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a3[i3];
    int v6 = v5 != v5;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i3 * n9 + i7;
        float v11 = a1[v10];
        float v12 = a2[i7];
        int v13 = v11 < v12;
        int v14 = v12 != v12;
        int v15 = v13 | v14;
        float v16 = v15 ? v12 : v11;
        int v17 = v16 > v5;
        int v18 = v17 | v6;
        float v19 = a4[v10];
        float v20 = v18 ? v19 : 0.0f;
        acc4 = acc4 + v20;
    }
    a0[i3] = acc4;
}

// Check 2, forward (x: float32, rank 2, low: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_7df35abb329c3b4e718d612b(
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
    float v11 = a2[v7];
    int v12 = v10 < v11;
    int v13 = v11 != v11;
    int v14 = v12 | v13;
    float v15 = v14 ? v11 : v10;
    a0[v9] = v15;
}

// Check 2, backward (x: float32, rank 2, low: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_62165f267ddb21a3bd86e9e5(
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
    float v11 = a2[v7];
    int v12 = v10 < v11;
    int v13 = v11 != v11;
    int v14 = v12 | v13;
    int v15 = !v14;
    float v16 = a3[v9];
    float v17 = v15 ? v16 : 0.0f;
    a0[v9] = v17;
}

// Check 2, backward (x: float32, rank 2, low: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1113d02f655cc1b53a874021(
    int n1,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    int v6 = v5 != v5;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a1[v10];
        int v12 = v11 < v5;
        int v13 = v12 | v6;
        float v14 = a3[v10];
        float v15 = v13 ? v14 : 0.0f;
        acc4 = acc4 + v15;
    }
    a0[i3] = acc4;
}

// Check 3, forward (x: float32, rank 2, high: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_8905f12fb947a0fb46e0b647(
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
    float v11 = a2[v7];
    int v12 = v10 > v11;
    int v13 = v11 != v11;
    int v14 = v12 | v13;
    float v15 = v14 ? v11 : v10;
    a0[v9] = v15;
}

// Check 3, backward (x: float32, rank 2, high: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_44beb837015f2eb33217661e(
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
    float v11 = a2[v7];
    int v12 = v10 > v11;
    int v13 = v11 != v11;
    int v14 = v12 | v13;
    int v15 = !v14;
    float v16 = a3[v9];
    float v17 = v15 ? v16 : 0.0f;
    a0[v9] = v17;
}

// Check 3, backward (x: float32, rank 2, high: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2f039f642e014c1d366616b6(
    int n1,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    int v6 = v5 != v5;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a1[v10];
        int v12 = v11 > v5;
        int v13 = v12 | v6;
        float v14 = a3[v10];
        float v15 = v13 ? v14 : 0.0f;
        acc4 = acc4 + v15;
    }
    a0[i3] = acc4;
}
