// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5873d721caa39dd0d92fa70f(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    float v11 = a2[v7];
    float v12 = pow(v10, v11);
    a0[v9] = v12;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_06c5ceab69edcc79076321e9(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n11,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v7];
    int v9 = v8 == 0.0f;
    int v10 = !v9;
    int v12 = v5 * n11 + v7;
    float v13 = a2[v12];
    float v14 = a3[v12];
    float v15 = v8 - 1.0f;
    float v16 = pow(v14, v15);
    float v17 = v8 * v16;
    float v18 = v13 * v17;
    float v19 = v10 ? v18 : 0.0f;
    a0[v12] = v19;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6c9d6baa5b5945aced9ad9a2(
    int n1,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[i3];
    int v6 = v5 >= 0.0f;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a1[v10];
        int v12 = v11 == 0.0f;
        int v13 = v12 & v6;
        int v14 = !v13;
        float v15 = a3[v10];
        float v16 = a4[v10];
        float v17 = log(v11);
        float v18 = v16 * v17;
        float v19 = v15 * v18;
        float v20 = v14 ? v19 : 0.0f;
        acc4 = acc4 + v20;
    }
    a0[i3] = acc4;
}

// Check 2, forward (a: int32, rank 2, b: int32, rank 1)
#ifndef OG_POW_LONG
#define OG_POW_LONG
long og_pow_long(long a, long b) {
    long result = (long)1, square = a, rest = max(b, -b);
    for (int bit = 0; bit < 63 && any(-rest); bit++) {
        result = (rest & (long)1) != (long)0 ? result * square : result; square *= square; rest >>= 1;
    }
    return (b < (long)0) & (max(a, -a) != (long)1) ? (long)0 : result;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_e82be8dabc41f4a66707cc42(
    int n1,
    int n4,
    int n6,
    __global const int* restrict a1,
    int n8,
    __global const int* restrict a2,
    __global int* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = (long)(a1[v9]);
    long v11 = (long)(a2[v7]);
    long v12 = og_pow_long(v10, v11);
    int v13 = (int)v12;
    a0[v9] = v13;
}
