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
__kernel __attribute__((vec_type_hint(float4))) void portable_16b876fdf28405d25f8e1840(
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
    int n31,
    int n32,
    int n33,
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
    float v29 = v28 / acc15;
    for (int i30 = 0; i30 < n31; i30++) {
        int v34 = v5 * n32 + i30 * n33 + v7;
        float v35 = a1[v34];
        int v36 = v35 == acc8;
        int v37 = isnan(v35) != 0;
        int v38 = v36 | v37;
        float v39 = v38 ? v29 : 0.0f;
        a0[v34] = v39;
    }
}
