// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e3b9583b1f62ca22a522d157(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    int n12,
    int n13,
    int n20,
    int n21,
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
    float v18 = log(acc10);
    for (int i19 = 0; i19 < n20; i19++) {
        int v22 = i3 * n21 + i19;
        float v23 = a1[v22];
        float v24 = v23 - acc4;
        float v25 = v24 - v18;
        a0[v22] = v25;
    }
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_352ef7ee2c80fcd2bc736d37(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    int n11,
    int n12,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a1[v8];
        acc4 = acc4 + v9;
    }
    for (int i10 = 0; i10 < n11; i10++) {
        int v13 = i3 * n12 + i10;
        float v14 = a1[v13];
        float v15 = a2[v13];
        float v16 = exp(v15);
        float v17 = v16 * acc4;
        float v18 = v14 - v17;
        a0[v13] = v18;
    }
}

// Check 2, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_f01bc625214e028062e12c6d(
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
    int n26,
    int n27,
    int n28,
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
    float v24 = log(acc15);
    for (int i25 = 0; i25 < n26; i25++) {
        int v29 = v5 * n27 + i25 * n28 + v7;
        float v30 = a1[v29];
        float v31 = v30 - acc8;
        float v32 = v31 - v24;
        a0[v29] = v32;
    }
}

// Check 2, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_91c0716ac0a8b235cb4a8be9(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    int n12,
    int n16,
    int n17,
    int n18,
    __global const float* restrict a2,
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
        float v14 = a1[v13];
        acc8 = acc8 + v14;
    }
    for (int i15 = 0; i15 < n16; i15++) {
        int v19 = v5 * n17 + i15 * n18 + v7;
        float v20 = a1[v19];
        float v21 = a2[v19];
        float v22 = exp(v21);
        float v23 = v22 * acc8;
        float v24 = v20 - v23;
        a0[v19] = v24;
    }
}
