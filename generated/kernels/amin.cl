// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_322134b5f48e8d6ae06ad09a(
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
__kernel __attribute__((vec_type_hint(float4))) void portable_2d771dd6a9bf9005e489cede(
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
    __global const float* restrict a2,
    int n26,
    int n32,
    int n33,
    int n34,
    __global float* restrict a0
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
    float acc15 = 0.0f;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        int v20 = v5 * n18 + i16 * n19 + v7;
        float v21 = a1[v20];
        int v22 = v21 == acc8;
        int v23 = isnan(v21) != 0;
        int v24 = v22 | v23;
        float v25 = (float)v24;
        acc15 = acc15 + v25;
    }
    int v27 = v5 * n26 + v7;
    float v28 = a2[v27];
    float v29 = ((acc15 > 1.0f) | (acc15 != acc15)) ? acc15 : 1.0f;
    float v30 = v28 / v29;
    for (int i31 = 0; i31 < n32; i31++) {
        int v35 = v5 * n33 + i31 * n34 + v7;
        float v36 = a1[v35];
        int v37 = v36 == acc8;
        int v38 = isnan(v36) != 0;
        int v39 = v37 | v38;
        float v40 = v39 ? v30 : 0.0f;
        a0[v35] = v40;
    }
}
