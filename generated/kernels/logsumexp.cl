// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_306f1e2061496261ab6d0b10(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
    int n17,
    int n19,
    int n20,
    int n21,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v11 = i5 * n9 + i3 * n10 + i7;
            float v12 = a1[v11];
            acc4 = ((acc4 > v12) | (acc4 != acc4)) ? acc4 : v12;
        }
    }
    float acc13 = 0.0f;
    int v14 = isinf(acc4) != 0;
    float v15 = v14 ? 0.0f : acc4;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        for (int i18 = 0; i18 < n19; i18 += 1) {
            int v22 = i16 * n20 + i3 * n21 + i18;
            float v23 = a1[v22];
            float v24 = v23 - v15;
            float v25 = exp(v24);
            acc13 = acc13 + v25;
        }
    }
    float v26 = log(acc13);
    float v27 = v15 + v26;
    a0[i3] = v27;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_96b4299b3f7b85d321518e5f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n13,
    int n14,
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
    int v15 = v5 * n13 + v9 * n14 + v11;
    float v16 = a2[v15];
    float v17 = a3[v9];
    float v18 = v16 - v17;
    float v19 = exp(v18);
    float v20 = v12 * v19;
    a0[v15] = v20;
}
