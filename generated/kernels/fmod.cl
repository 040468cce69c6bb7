// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
#ifndef OG_MOD_FLOAT
#define OG_MOD_FLOAT
float og_mod_float(float a, float b) {
    float r = fmod(a, b);
    return (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_0b41cf6a45dcc96ac11c247f(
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
    int v11 = v10 < 0.0f;
    float v12 = -v10;
    float v13 = a2[v7];
    float v14 = fabs(v13);
    float v15 = og_mod_float(v12, v14);
    float v16 = -v15;
    float v17 = og_mod_float(v10, v14);
    float v18 = v11 ? v16 : v17;
    a0[v9] = v18;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_cfb213bd56985f451f56cb68(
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
    int v5 = v4 < 0.0f;
    float v6 = a2[i3];
    float v7 = v5 ? v6 : 0.0f;
    int v8 = !v5;
    float v9 = v8 ? v6 : 0.0f;
    float v10 = v7 + v9;
    a0[i3] = v10;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
#ifndef OG_FLOORDIV_FLOAT
#define OG_FLOORDIV_FLOAT
float og_floordiv_float(float a, float b) {
    float r = fmod(a, b), q = rint((a - r) / b);
    return b == (float)0 ? a / b : (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? q - (float)1 : q;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_913ad784113e57a7e32cfcd1(
    int n1,
    __global const float* restrict a3,
    int n9,
    __global const float* restrict a1,
    int n10,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a3[i3];
    float v6 = fabs(v5);
    float v7 = (v5 > (float)0) ? (float)1 : (v5 < (float)0) ? (float)(-1) : (float)0;
    for (int i8 = 0; i8 < n9; i8 += 1) {
        int v11 = i8 * n10 + i3;
        float v12 = a1[v11];
        int v13 = v12 < 0.0f;
        float v14 = a2[v11];
        float v15 = -v14;
        float v16 = -v12;
        float v17 = og_floordiv_float(v16, v6);
        float v18 = -v17;
        float v19 = v15 * v18;
        float v20 = v13 ? v19 : 0.0f;
        int v21 = !v13;
        float v22 = og_floordiv_float(v12, v6);
        float v23 = -v22;
        float v24 = v14 * v23;
        float v25 = v21 ? v24 : 0.0f;
        float v26 = v20 + v25;
        acc4 = v26 * v7 + acc4;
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
__kernel __attribute__((vec_type_hint(float4))) void portable_7262400c3cd8806a7d0a576f(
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
    int v11 = v10 < 0L;
    long v12 = - v10;
    long v13 = (long)(a2[v7]);
    long v14 = max(v13, -v13);
    long v15 = og_mod_long(v12, v14);
    long v16 = - v15;
    long v17 = og_mod_long(v10, v14);
    long v18 = v11 ? v16 : v17;
    int v19 = (int)v18;
    a0[v9] = v19;
}
