// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1edb3c57d4d1ac1845db6958(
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
    float v12 = atan2(v10, v11);
    a0[v9] = v12;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9b4cb6efe68449ad97e8bcb4(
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
    float v12 = a3[v9];
    float v13 = v12 * v12;
    float v14 = v11 * v11 + v13;
    float v15 = v11 / v14;
    float v16 = v10 * v15;
    a0[v9] = v16;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a5c9b39a04a6edfac52c3c10(
    int n1,
    __global const float* restrict a3,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a3[i3];
    float v6 = v5 * v5;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a1[v10];
        float v12 = a2[v10];
        float v13 = -v12;
        float v14 = v12 * v12 + v6;
        float v15 = v13 / v14;
        acc4 = v11 * v15 + acc4;
    }
    a0[i3] = acc4;
}
