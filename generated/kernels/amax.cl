// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel void portable_ce53b4af1d16e41aedd037b9(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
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
    a0[i3] = acc4;
}

// Check 1, backward (x: float32, rank 3)
__kernel void portable_630fb1945167c2d046db05c6(
    int n1,
    __global const float* restrict a2,
    int n7,
    int n9,
    __global const float* restrict a1,
    int n10,
    int n11,
    __global const float* restrict a3,
    int n21,
    int n23,
    int n24,
    int n25,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    for (int i6 = 0; i6 < n7; i6 += 1) {
        for (int i8 = 0; i8 < n9; i8 += 1) {
            int v12 = i6 * n10 + i3 * n11 + i8;
            float v13 = a1[v12];
            int v14 = v13 == v5;
            int v15 = isnan(v13) != 0;
            int v16 = v14 | v15;
            float v17 = (float)v16;
            acc4 = acc4 + v17;
        }
    }
    float v18 = a3[i3];
    float v19 = v18 / acc4;
    for (int i20 = 0; i20 < n21; i20++) {
        for (int i22 = 0; i22 < n23; i22++) {
            int v26 = i20 * n24 + i3 * n25 + i22;
            float v27 = a1[v26];
            int v28 = v27 == v5;
            int v29 = isnan(v27) != 0;
            int v30 = v28 | v29;
            float v31 = v30 ? v19 : 0.0f;
            a0[v26] = v31;
        }
    }
}
