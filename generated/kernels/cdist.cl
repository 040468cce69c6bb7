// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_38e4f97b901563421902ad73(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a2,
    int n11,
    __global const float* restrict a3,
    int n14,
    __global float* restrict a0,
    int n21,
    __global float* restrict a1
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
        float v13 = a2[v12];
        int v15 = v7 * n14 + i9;
        float v16 = a3[v15];
        float v17 = v13 - v16;
        acc8 = v17 * v17 + acc8;
    }
    int v18 = acc8 == 0.0f;
    float v19 = sqrt(acc8);
    float v20 = v18 ? 0.0f : v19;
    int v22 = v5 * n21 + v7;
    a0[v22] = acc8;
    a1[v22] = v20;
}

// Check 1, backward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_759787204fb7a2d14135400b(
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
    int v5 = v4 == 0.0f;
    int v6 = !v5;
    float v7 = a2[i3];
    float v8 = sqrt(v4);
    float v9 = 0.5f / v8;
    float v10 = v7 * v9;
    float v11 = v6 ? v10 : 0.0f;
    a0[i3] = v11;
}

// Check 1, backward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_42c798d78c08b61be224c204(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n9,
    int n13,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a3,
    int n17,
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
        int v15 = v5 * n14 + i12;
        float v16 = a1[v15];
        int v18 = i12 * n17 + v7;
        float v19 = a3[v18];
        float v20 = v11 - v19;
        float v21 = v16 * v20;
        float v22 = v16 * v20 + v21;
        acc8 = acc8 + v22;
    }
    a0[v10] = acc8;
}

// Check 1, backward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_de70608ce267412886214585(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a3,
    int n9,
    int n13,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a2,
    int n17,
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
    float v11 = a3[v10];
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v15 = i12 * n14 + v5;
        float v16 = a1[v15];
        int v18 = i12 * n17 + v7;
        float v19 = a2[v18];
        float v20 = v19 - v11;
        float v21 = v16 * v20;
        float v22 = v16 * v20 + v21;
        float v23 = -v22;
        acc8 = acc8 + v23;
    }
    a0[v10] = acc8;
}

// Check 2, forward (a: float32, rank 2, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_88bb21cbca6c5cb89fabb207(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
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
        float v17 = v13 - v16;
        float v18 = fabs(v17);
        acc8 = acc8 + v18;
    }
    int v20 = v5 * n19 + v7;
    a0[v20] = acc8;
}

// Check 2, backward (a: float32, rank 2, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c4ada6e6c9ad47fe86fb001c(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n9,
    int n13,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a3,
    int n17,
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
        int v15 = v5 * n14 + i12;
        float v16 = a1[v15];
        int v18 = i12 * n17 + v7;
        float v19 = a3[v18];
        float v20 = v11 - v19;
        float v21 = (v20 > (float)0) ? (float)1 : (v20 < (float)0) ? (float)(-1) : (float)0;
        acc8 = v16 * v21 + acc8;
    }
    a0[v10] = acc8;
}

// Check 2, backward (a: float32, rank 2, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a8976bc8a0b874225f75f95e(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a3,
    int n9,
    int n13,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a2,
    int n17,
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
    float v11 = a3[v10];
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v15 = i12 * n14 + v5;
        float v16 = a1[v15];
        int v18 = i12 * n17 + v7;
        float v19 = a2[v18];
        float v20 = v19 - v11;
        float v21 = (v20 > (float)0) ? (float)1 : (v20 < (float)0) ? (float)(-1) : (float)0;
        float v22 = v16 * v21;
        float v23 = -v22;
        acc8 = acc8 + v23;
    }
    a0[v10] = acc8;
}
