// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b813347ff16ba7832d083bfb(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n7,
    long n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 == 1L;
    int v6 = v4 >= 0L;
    int v8 = v4 < n7;
    int v9 = v6 & v8;
    int v10 = v5 | v9;
    if (!v10) { faults[0] = n11; faults[1] = v4; }
}

// Check 1, forward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2075ba93f83e8491faff30b8(
    int n6,
    __global const long* restrict a2,
    long n10,
    __global const float* restrict a3,
    __global const float* restrict a4,
    long n16,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a2[i5];
        int v8 = v7 == 1L;
        int v9 = v7 >= 0L;
        int v11 = v7 < n10;
        int v12 = v9 & v11;
        float v13 = v12 ? a3[v7] : (float)0;
        float v14 = v12 ? v13 : 1.0f;
        float v15 = v8 ? 0.0f : v14;
        acc3 = acc3 + v15;
        long v17 = (long)i5 * n16 + v7;
        float v18 = v12 ? a4[v17] : (float)0;
        float v19 = -v18;
        float v20 = v19 * v14;
        float v21 = v8 ? 0.0f : v20;
        acc4 = acc4 + v21;
    }
    float v22 = acc4 / acc3;
    a0[0] = acc3;
    a1[0] = v22;
}

// Check 1, backward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3e74e2af33b2774aa5c70ae1(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v9 = (long)v7 != v8;
    int v10 = v7 == 1;
    int v11 = v9 | v10;
    float v12 = a2[0];
    float v13 = a3[0];
    float v14 = v12 / v13;
    float v15 = -v14;
    float v16 = a4[v7];
    float v17 = v15 * v16;
    float v18 = v11 ? 0.0f : v17;
    int v20 = v5 * n19 + v7;
    a0[v20] = v18;
}

// Check 1, backward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_29cf0953a8f1c98071f6dc6e(
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float v3 = a1[0];
    float v4 = a2[0];
    float v5 = a3[0];
    float v6 = v4 / v5;
    float v7 = -v6;
    float v8 = v3 * v7;
    a0[0] = v8;
}

// Check 1, backward (scores: float32, rank 2, labels: int64, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_fbbe119d1913f202d96c2e78(
    int n1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    int n10,
    __global const long* restrict a1,
    __global const float* restrict a5,
    long n14,
    long n17,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[0];
    float v6 = a3[0];
    float v7 = a4[0];
    float v8 = v6 / v7;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        long v11 = a1[i9];
        int v12 = v11 == (long)i3;
        int v13 = v11 != 1L;
        long v15 = (long)i9 * n14 + v11;
        int v16 = v11 >= 0L;
        int v18 = v11 < n17;
        int v19 = v16 & v18;
        float v20 = v19 ? a5[v15] : (float)0;
        float v21 = -v20;
        float v22 = v8 * v21 + v5;
        float v23 = v13 ? v22 : 0.0f;
        float v24 = v12 ? v23 : 0.0f;
        acc4 = acc4 + v24;
    }
    a0[i3] = acc4;
}

// Check 2, forward (scores: float32, rank 3, labels: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_5191de0e3cc0c64fd68d187c(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n5,
    long n8,
    long n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v6 = v4 == n5;
    int v7 = v4 >= 0L;
    int v9 = v4 < n8;
    int v10 = v7 & v9;
    int v11 = v6 | v10;
    if (!v11) { faults[0] = n12; faults[1] = v4; }
}

// Check 2, forward (scores: float32, rank 3, labels: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_2e30e25d977cf97db3dd2e2f(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    int n8,
    long n11,
    __global const float* restrict a2,
    long n13,
    long n14,
    long n17,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = a1[v9];
    int v12 = v10 == n11;
    long v15 = (long)v5 * n13 + v10 * n14 + (long)v7;
    int v16 = v10 >= 0L;
    int v18 = v10 < n17;
    int v19 = v16 & v18;
    float v20 = v19 ? a2[v15] : (float)0;
    float v21 = -v20;
    float v22 = v12 ? 0.0f : v21;
    a0[v9] = v22;
}

// Check 2, backward (scores: float32, rank 3, labels: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_820452ead5d9fea269248162(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const long* restrict a1,
    int n12,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n19,
    int n20
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v5 * n12 + v11;
    long v14 = a1[v13];
    int v15 = (long)v9 != v14;
    float v16 = a2[v13];
    float v17 = -v16;
    float v18 = v15 ? 0.0f : v17;
    int v21 = v5 * n19 + v9 * n20 + v11;
    a0[v21] = v18;
}

// Check 3, forward (scores: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_4d9d998160510e3ccbde45a2(
    int n5,
    __global const long* restrict a1,
    long n7,
    __global const float* restrict a2,
    long n9,
    long n12,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        long v6 = a1[i4];
        int v8 = v6 == n7;
        long v10 = (long)i4 * n9 + v6;
        int v11 = v6 >= 0L;
        int v13 = v6 < n12;
        int v14 = v11 & v13;
        float v15 = v14 ? a2[v10] : (float)0;
        float v16 = -v15;
        float v17 = v8 ? 0.0f : v16;
        acc3 = acc3 + v17;
    }
    a0[0] = acc3;
}

// Check 3, backward (scores: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1f6cdebe4cc6e799b22b5b39(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n13
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v9 = (long)v7 != v8;
    float v10 = a2[0];
    float v11 = -v10;
    float v12 = v9 ? 0.0f : v11;
    int v14 = v5 * n13 + v7;
    a0[v14] = v12;
}
