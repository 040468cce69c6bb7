// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
#ifndef OG_MOD_FLOAT
#define OG_MOD_FLOAT
float og_mod_float(float a, float b) {
    float r = fmod(a, b);
    return (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_05fcdf7e824318bcb926d65c(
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
    float v12 = og_mod_float(v10, v11);
    a0[v9] = v12;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_d8f67e83d4541fc6d3f50a8e(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    a0[i3] = v4;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
#ifndef OG_FLOORDIV_FLOAT
#define OG_FLOORDIV_FLOAT
float og_floordiv_float(float a, float b) {
    float r = fmod(a, b), q = rint((a - r) / b);
    return b == (float)0 ? a / b : (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? q - (float)1 : q;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_007cc478557355a70a73dfc4(
    int n1,
    __global const float* restrict a3,
    int n7,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a3[i3];
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i6 * n8 + i3;
        float v10 = a1[v9];
        float v11 = a2[v9];
        float v12 = og_floordiv_float(v11, v5);
        float v13 = -v12;
        acc4 = v10 * v13 + acc4;
    }
    a0[i3] = acc4;
}

// Check 2, forward (a: int32, rank 2, b: int32, rank 1)
#ifndef OG_MOD_LONG
#define OG_MOD_LONG
long og_mod_long(long a, long b) {
    long d = b == (long)0 ? (long)1 : b; long r = a % d;
    return (r != (long)0) & ((r < (long)0) != (b < (long)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_3c25bd2c95316313af562498(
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
    long v12 = og_mod_long(v10, v11);
    int v13 = (int)v12;
    a0[v9] = v13;
}
