// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, slope: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e8513ff8f27d058febcb4001(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global const float* restrict a2,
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
    int v14 = v5 * n12 + v9 * n13 + v11;
    float v15 = a1[v14];
    int v16 = v15 > 0.0f;
    float v17 = a2[v9];
    float v18 = v17 * v15;
    float v19 = v16 ? v15 : v18;
    a0[v14] = v19;
}

// Check 1, backward (x: float32, rank 3, slope: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e65f23ea042a14de3befed34(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global const float* restrict a2,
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
    int v14 = v5 * n12 + v9 * n13 + v11;
    float v15 = a1[v14];
    int v16 = v15 > 0.0f;
    float v17 = a2[v14];
    float v18 = v16 ? v17 : 0.0f;
    int v19 = !v16;
    float v20 = a3[v9];
    float v21 = v17 * v20;
    float v22 = v19 ? v21 : 0.0f;
    float v23 = v18 + v22;
    a0[v14] = v23;
}

// Check 1, backward (x: float32, rank 3, slope: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a5e0df34b9411c53fa3a0c02(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v11 = i5 * n9 + i3 * n10 + i7;
            float v12 = a1[v11];
            int v13 = v12 > 0.0f;
            int v14 = !v13;
            float v15 = a2[v11];
            float v16 = v15 * v12;
            float v17 = v14 ? v16 : 0.0f;
            acc4 = acc4 + v17;
        }
    }
    a0[i3] = acc4;
}

// Check 2, forward (x: float32, rank 2, slope: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_7e1aa646aada87c95a1034fb(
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
    int v5 = v4 > 0.0f;
    float v6 = a2[0];
    float v7 = v6 * v4;
    float v8 = v5 ? v4 : v7;
    a0[i3] = v8;
}

// Check 2, backward (x: float32, rank 2, slope: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_488db21839fb769da7a36d0e(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 > 0.0f;
    float v6 = a2[i3];
    float v7 = v5 ? v6 : 0.0f;
    int v8 = !v5;
    float v9 = a3[0];
    float v10 = v6 * v9;
    float v11 = v8 ? v10 : 0.0f;
    float v12 = v7 + v11;
    a0[i3] = v12;
}

// Check 2, backward (x: float32, rank 2, slope: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a12f86e2d3373cee731faa1c(
    int n5,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a1[i4];
        int v7 = v6 > 0.0f;
        int v8 = !v7;
        float v9 = a2[i4];
        float v10 = v9 * v6;
        float v11 = v8 ? v10 : 0.0f;
        acc3 = acc3 + v11;
    }
    a0[0] = acc3;
}
