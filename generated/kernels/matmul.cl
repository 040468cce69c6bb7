// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_cd653d3841ef11667695b14d(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        float v13 = a1[v12];
        int v15 = i9 * n14 + v7;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6886ebb5cbda95e15122f113(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        float v13 = a1[v12];
        int v15 = v7 * n14 + i9;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f67bd42681a69546ab383702(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11 + v7;
        float v13 = a1[v12];
        int v15 = i9 * n14 + v5;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 2, forward (a: float32, rank 4, b: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_787f23cd39819900ddc474e6(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    __global const float* restrict a1,
    int n19,
    int n20,
    __global const float* restrict a2,
    int n23,
    int n24,
    __global float* restrict a0,
    int n27,
    int n28,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    float acc16 = 0.0f;
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v21 = v5 * n19 + v13 * n20 + i17;
        float v22 = a1[v21];
        int v25 = v9 * n23 + i17 * n24 + v15;
        float v26 = a2[v25];
        acc16 = v22 * v26 + acc16;
    }
    int v30 = v5 * n27 + v9 * n28 + v13 * n29 + v15;
    a0[v30] = acc16;
}

// Check 2, backward (a: float32, rank 4, b: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_ceb8dce2bdbde4aaf6fa5fb3(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n16,
    __global const float* restrict a1,
    int n17,
    int n18,
    int n19,
    __global const float* restrict a2,
    int n22,
    int n23,
    __global float* restrict a0,
    int n26,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        for (int i15 = 0; i15 < n16; i15 += 1) {
            int v20 = v5 * n17 + i13 * n18 + v9 * n19 + i15;
            float v21 = a1[v20];
            int v24 = i13 * n22 + v11 * n23 + i15;
            float v25 = a2[v24];
            acc12 = v21 * v25 + acc12;
        }
    }
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = acc12;
}

// Check 2, backward (a: float32, rank 4, b: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_aefadcda722e035603935402(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n16,
    __global const float* restrict a1,
    int n17,
    int n18,
    int n19,
    __global const float* restrict a2,
    int n22,
    int n23,
    __global float* restrict a0,
    int n26,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        for (int i15 = 0; i15 < n16; i15 += 1) {
            int v20 = i13 * n17 + v5 * n18 + i15 * n19 + v11;
            float v21 = a1[v20];
            int v24 = i13 * n22 + i15 * n23 + v9;
            float v25 = a2[v24];
            acc12 = v21 * v25 + acc12;
        }
    }
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = acc12;
}
