// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel void portable_d5c3517a245d13247cb401cb(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    int n12,
    __global float* restrict a0,
    int n15
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)INFINITY);
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v5 * n11 + i9 * n12 + v7;
        float v14 = a1[v13];
        acc8 = ((acc8 < v14) | (acc8 != acc8)) ? acc8 : v14;
    }
    int v16 = v5 * n15 + v7;
    a0[v16] = acc8;
}

// Check 1, backward (x: float32, rank 3)
__kernel void portable_f192b9c0f3b16f50943356f4(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n9,
    int n13,
    __global const float* restrict a1,
    int n14,
    int n15,
    __global const float* restrict a3,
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
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    float v11 = a2[v10];
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v16 = v5 * n14 + i12 * n15 + v7;
        float v17 = a1[v16];
        int v18 = v17 == v11;
        int v19 = isnan(v17) != 0;
        int v20 = v18 | v19;
        float v21 = (float)v20;
        acc8 = acc8 + v21;
    }
    float v22 = a3[v10];
    float v23 = v22 / acc8;
    for (int i24 = 0; i24 < n25; i24++) {
        int v28 = v5 * n26 + i24 * n27 + v7;
        float v29 = a1[v28];
        int v30 = v29 == v11;
        int v31 = isnan(v29) != 0;
        int v32 = v30 | v31;
        float v33 = v32 ? v23 : 0.0f;
        a0[v28] = v33;
    }
}
