// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, w: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_0a0a058ddce8a5e838dbe58b(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    float n10,
    float s0,
    int n15,
    int n16,
    __global const float* restrict a3,
    __global float* restrict a1,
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
        acc4 = v9 * v9 + acc4;
    }
    float v11 = acc4 / n10;
    float v12 = v11 + s0;
    float v13 = rsqrt(v12);
    for (int i14 = 0; i14 < n15; i14++) {
        int v17 = i3 * n16 + i14;
        float v18 = a2[v17];
        float v19 = v18 * v13;
        float v20 = a3[i14];
        float v21 = v19 * v20;
        a1[v17] = v21;
    }
    a0[i3] = v13;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b7fd1d920e6798fce43a49f6(
    int n1,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a3,
    __global const float* restrict a4,
    float n15,
    int n18,
    int n19,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a1[i3];
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i3 * n8 + i6;
        float v10 = a2[v9];
        float v11 = a3[i6];
        float v12 = v10 * v11;
        float v13 = a4[v9];
        float v14 = v13 * v5;
        acc4 = v12 * v14 + acc4;
    }
    float v16 = acc4 / n15;
    for (int i17 = 0; i17 < n18; i17++) {
        int v20 = i3 * n19 + i17;
        float v21 = a2[v20];
        float v22 = a3[i17];
        float v23 = v21 * v22;
        float v24 = a4[v20];
        float v25 = v24 * v5;
        float v26 = v25 * v16;
        float v27 = v23 - v26;
        float v28 = v5 * v27;
        a0[v20] = v28;
    }
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b6fc280cfc80c4cf14213587(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a2,
    __global const float* restrict a3,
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
        float v10 = a2[v8];
        float v11 = v9 * v10;
        float v12 = a3[i5];
        acc4 = v11 * v12 + acc4;
    }
    a0[i3] = acc4;
}
