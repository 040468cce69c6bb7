// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, w: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f5a6024fabaab2834c1e3c08(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n19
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
    float v17 = a3[v7];
    float v18 = acc8 + v17;
    int v20 = v5 * n19 + v7;
    a0[v20] = v18;
}

// Check 1, backward (x: float32, rank 2, w: float32, rank 2, b: float32, rank 1)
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

// Check 1, backward (x: float32, rank 2, w: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_76638a3c97a256cf5592f3b2(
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
        int v12 = i9 * n11 + v5;
        float v13 = a1[v12];
        int v15 = i9 * n14 + v7;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 1, backward (x: float32, rank 2, w: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c331e2f6d0b8baefef93794a(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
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
        acc4 = acc4 + v9;
    }
    a0[i3] = acc4;
}

// Check 2, forward (x: float32, rank 3, w: float32, rank 2)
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
