// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
#ifndef OG_FLOORDIV_FLOAT
#define OG_FLOORDIV_FLOAT
float og_floordiv_float(float a, float b) {
    float r = fmod(a, b), q = rint((a - r) / b);
    return b == (float)0 ? a / b : (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? q - (float)1 : q;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_cdf494c4bc67474851f327d5(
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
    float v11 = (v10 > (float)0) ? (float)1 : (v10 < (float)0) ? (float)(-1) : (float)0;
    float v12 = a2[v7];
    float v13 = (v12 > (float)0) ? (float)1 : (v12 < (float)0) ? (float)(-1) : (float)0;
    float v14 = v11 * v13;
    float v15 = fabs(v10);
    float v16 = fabs(v12);
    float v17 = og_floordiv_float(v15, v16);
    float v18 = v14 * v17;
    a0[v9] = v18;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5778bdf6a0dead648f09ed65(
    int n1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = 0.0f;
    a0[i3] = v4;
}

// Check 2, forward (a: int32, rank 2, b: int32, rank 1)
#ifndef OG_FLOORDIV_LONG
#define OG_FLOORDIV_LONG
long og_floordiv_long(long a, long b) {
    long d = b == (long)0 ? (long)1 : b; long q = a / d, r = a - q * d;
    return b == (long)0 ? b : (r != (long)0) & ((r < (long)0) != (b < (long)0)) ? q - (long)1 : q;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_44561e22fbcc1d4031ab693b(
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
    long v11 = (v10 > (long)0) ? (long)1 : (v10 < (long)0) ? (long)(-1) : (long)0;
    long v12 = (long)(a2[v7]);
    long v13 = (v12 > (long)0) ? (long)1 : (v12 < (long)0) ? (long)(-1) : (long)0;
    long v14 = as_long(as_ulong(v11) * as_ulong(v13));
    long v15 = max(v10, -v10);
    long v16 = max(v12, -v12);
    long v17 = og_floordiv_long(v15, v16);
    long v18 = as_long(as_ulong(v14) * as_ulong(v17));
    int v19 = (int)v18;
    a0[v9] = v19;
}
