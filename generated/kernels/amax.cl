// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_081d5db79c8e7ec8519b382c(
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
__kernel __attribute__((vec_type_hint(float4))) void portable_1e2a1d21419d310ecc457ace(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
    int n15,
    int n17,
    int n18,
    int n19,
    __global const float* restrict a2,
    int n30,
    int n32,
    int n33,
    int n34,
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
    for (int i14 = 0; i14 < n15; i14 += 1) {
        for (int i16 = 0; i16 < n17; i16 += 1) {
            int v20 = i14 * n18 + i3 * n19 + i16;
            float v21 = a1[v20];
            int v22 = v21 == acc4;
            int v23 = isnan(v21) != 0;
            int v24 = v22 | v23;
            float v25 = (float)v24;
            acc13 = acc13 + v25;
        }
    }
    float v26 = a2[i3];
    float v27 = ((acc13 > 1.0f) | (acc13 != acc13)) ? acc13 : 1.0f;
    float v28 = v26 / v27;
    for (int i29 = 0; i29 < n30; i29++) {
        for (int i31 = 0; i31 < n32; i31++) {
            int v35 = i29 * n33 + i3 * n34 + i31;
            float v36 = a1[v35];
            int v37 = v36 == acc4;
            int v38 = isnan(v36) != 0;
            int v39 = v37 | v38;
            float v40 = v39 ? v28 : 0.0f;
            a0[v35] = v40;
        }
    }
}
