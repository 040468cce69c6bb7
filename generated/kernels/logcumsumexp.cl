// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_6b1cc6054e5b743c4d50dcf9(
    int n1,
    int n4,
    int n6,
    int n11,
    int n13,
    __global const float* restrict a1,
    int n16,
    int n17,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    for (int i10 = 0; i10 < n11; i10 += 64) {
        float acc12 = ((float)-INFINITY);
        for (int step = i10; step < min(i10 + 64, n13); step += 1) {
            const int i15 = step;
            int v18 = v5 * n16 + i15 * n17 + v7;
            float v19 = a1[v18];
            acc12 = ((acc12 > v19) | (acc12 != acc12)) ? acc12 : v19;
            float acc20 = acc8;
            acc20 = ((acc20 > acc12) | (acc20 != acc20)) ? acc20 : acc12;
            a0[v18] = acc20;
        }
        acc8 = ((acc8 > acc12) | (acc8 != acc8)) ? acc8 : acc12;
    }
}

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_32f9515c4cd859aff7a3be2b(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    int n12,
    __global const float* restrict a2,
    int n16,
    int n17,
    int n18,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    for (int i9 = 0; i9 < n10; i9++) {
        int v13 = v5 * n11 + i9 * n12 + v7;
        float v14 = a1[v13];
        int v15 = i9 >= 1;
        int v19 = v5 * n16 + i9 * n17 + v7 + n18;
        float v20 = v15 ? a2[v19] : (float)0;
        float v21 = v15 ? v20 : ((float)-INFINITY);
        int v22 = v14 > v21;
        float v23 = v15 ? a0[v19] : (float)0;
        float v24 = 1.0f + v23;
        float v25 = v21 - v14;
        float v26 = exp(v25);
        float v27 = v24 * v26;
        int v28 = v14 == v21;
        float v29 = v14 - v21;
        float v30 = exp(v29);
        float v31 = v28 ? 1.0f : v30;
        float v32 = v23 + v31;
        float v33 = v22 ? v27 : v32;
        a0[v13] = v33;
    }
}

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_c69fc2792010430d24c9f791(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = log1p(v5);
    float v7 = v4 + v6;
    a0[i3] = v7;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_713d1ecdda0f41324505b98a(
    int n1,
    int n4,
    int n6,
    int n10,
    int n11,
    __global float* restrict a0,
    int n13,
    int n14,
    int n15,
    int n17,
    __global const float* restrict a3,
    int n20,
    int n21,
    __global const float* restrict a1,
    __global const float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    for (int i9 = 0; i9 < n10; i9++) {
        int v12 = - i9 + n11;
        int v16 = v5 * n13 + v12 * n14 + v7 + n15;
        int v18 = v12 < n17;
        float v19 = v18 ? a0[v16] : (float)0;
        int v22 = v5 * n20 + v12 * n21 + v7;
        float v23 = a3[v22];
        float v24 = v18 ? a3[v16] : (float)0;
        float v25 = v18 ? v24 : ((float)INFINITY);
        int v26 = v23 == v25;
        float v27 = v23 - v25;
        float v28 = exp(v27);
        float v29 = v26 ? 1.0f : v28;
        float v30 = a1[v22];
        float v31 = a2[v22];
        float v32 = 1.0f + v31;
        float v33 = v30 / v32;
        float v34 = v19 * v29 + v33;
        a0[v22] = v34;
    }
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_28d9a3bfd6ef21cffad5ef98(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 == ((float)-INFINITY);
    float v6 = a2[i3];
    float v7 = a3[i3];
    int v8 = v4 == v7;
    float v9 = v4 - v7;
    float v10 = exp(v9);
    float v11 = v8 ? 1.0f : v10;
    float v12 = v6 * v11;
    float v13 = v5 ? 0.0f : v12;
    a0[i3] = v13;
}
