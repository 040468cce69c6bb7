// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_9860cd92ca487d8df6c7f977(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    int n12,
    int n13,
    int n19,
    int n20,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a1[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a1[v14];
        float v16 = v15 - acc4;
        float v17 = exp(v16);
        acc10 = acc10 + v17;
    }
    for (int i18 = 0; i18 < n19; i18++) {
        int v21 = i3 * n20 + i18;
        float v22 = a1[v21];
        float v23 = v22 - acc4;
        float v24 = exp(v23);
        float v25 = v24 / acc10;
        a0[v21] = v25;
    }
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_5c7a8543873e5b4397d51263(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a2[v8];
        float v10 = a1[v8];
        acc4 = v9 * v10 + acc4;
    }
    for (int i11 = 0; i11 < n12; i11++) {
        int v14 = i3 * n13 + i11;
        float v15 = a1[v14];
        float v16 = a2[v14];
        float v17 = v16 - acc4;
        float v18 = v15 * v17;
        a0[v14] = v18;
    }
}

// Check 2, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_8a204468f21c285457a70a2c(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    int n12,
    int n17,
    int n18,
    int n19,
    int n25,
    int n26,
    int n27,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v5 * n11 + i9 * n12 + v7;
        float v14 = a1[v13];
        acc8 = ((acc8 > v14) | (acc8 != acc8)) ? acc8 : v14;
    }
    float acc15 = 0.0f;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        int v20 = v5 * n18 + i16 * n19 + v7;
        float v21 = a1[v20];
        float v22 = v21 - acc8;
        float v23 = exp(v22);
        acc15 = acc15 + v23;
    }
    for (int i24 = 0; i24 < n25; i24++) {
        int v28 = v5 * n26 + i24 * n27 + v7;
        float v29 = a1[v28];
        float v30 = v29 - acc8;
        float v31 = exp(v30);
        float v32 = v31 / acc15;
        a0[v28] = v32;
    }
}

// Check 2, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_98db09717c9158f84fdf737b(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a2,
    int n11,
    int n12,
    __global const float* restrict a1,
    int n17,
    int n18,
    int n19,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v5 * n11 + i9 * n12 + v7;
        float v14 = a2[v13];
        float v15 = a1[v13];
        acc8 = v14 * v15 + acc8;
    }
    for (int i16 = 0; i16 < n17; i16++) {
        int v20 = v5 * n18 + i16 * n19 + v7;
        float v21 = a1[v20];
        float v22 = a2[v20];
        float v23 = v22 - acc8;
        float v24 = v21 * v23;
        a0[v20] = v24;
    }
}
