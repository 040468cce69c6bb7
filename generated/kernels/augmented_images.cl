// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1, draws: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1, draws: int64, rank 2)
#ifndef OG_MOD_LONG
#define OG_MOD_LONG
long og_mod_long(long a, long b) {
    long d = b == (long)0 ? (long)1 : b; long r = a % d;
    return (r != (long)0) & ((r < (long)0) != (b < (long)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_3f395f1ae550e358ec72a0e1(
    int n1,
    __global const long* restrict a4,
    __global const long* restrict a3,
    long n5,
    long n8,
    long n12,
    long n15,
    long n18,
    long n21,
    long n22,
    long n25,
    __global long* restrict a0,
    __global long* restrict a1,
    __global uchar* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a3[i3];
    long v6 = v4 * n5;
    int v7 = v4 >= 0L;
    int v9 = v4 < n8;
    int v10 = v7 & v9;
    long v11 = v10 ? a4[v6] : (long)0;
    int v13 = (int)(og_mod_long(v11, n12));
    int v14 = v13 + (-1);
    long v16 = v4 * n15 + 1L;
    long v17 = v10 ? a4[v16] : (long)0;
    int v19 = (int)(og_mod_long(v17, n18));
    int v20 = v19 + (-1);
    long v23 = v4 * n21 + n22;
    long v24 = v10 ? a4[v23] : (long)0;
    int v26 = (int)(v24 & (long)1);
    long v27 = (long)v14;
    a0[i3] = v27;
    long v28 = (long)v20;
    a1[i3] = v28;
    uchar v29 = (uchar)v26;
    a2[i3] = v29;
}

// Check 1, forward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1, draws: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_95029587d5862fc62a4631c8(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const uchar* restrict a5,
    __global const long* restrict a1,
    long n17,
    long n18,
    long n19,
    __global const long* restrict a2,
    long n21,
    __global const long* restrict a3,
    __global const uchar* restrict a4,
    int n24,
    int n25,
    long n30,
    long n36,
    long n42,
    float n47,
    __global const float* restrict a6,
    __global const float* restrict a7,
    __global float* restrict a0,
    int n53,
    int n54,
    int n55
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    long v16 = a1[v5];
    long v20 = a2[v5];
    long v22 = a3[v5];
    int v23 = (int)(a4[v5]);
    int v26 = - v15 * n24 + n25;
    int v27 = v23 * v26;
    long v28 = v16 * n17 + (long)v9 * n18 + (long)v13 * n19 + v20 * n21 + (long)v15 + v22 + (long)v27;
    int v29 = v16 >= 0L;
    int v31 = v16 < n30;
    int v32 = v29 & v31;
    long v33 = (long)v13 + v20;
    int v34 = v33 >= 0L;
    int v35 = v32 & v34;
    int v37 = v33 < n36;
    int v38 = v35 & v37;
    long v39 = (long)v15 + v22 + (long)v27;
    int v40 = v39 >= 0L;
    int v41 = v38 & v40;
    int v43 = v39 < n42;
    int v44 = v41 & v43;
    int v45 = (int)(v44 ? a5[v28] : (uchar)0);
    float v46 = (float)v45;
    float v48 = v46 / n47;
    float v49 = a6[v9];
    float v50 = v48 - v49;
    float v51 = a7[v9];
    float v52 = v50 / v51;
    int v56 = v5 * n53 + v9 * n54 + v13 * n55 + v15;
    a0[v56] = v52;
}

// Check 1, backward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1, draws: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_8563eee03ea204ccf53f4751(
    int n1,
    __global const float* restrict a3,
    int n8,
    int n12,
    __global const float* restrict a2,
    int n13,
    int n14,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a3[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        float acc9 = 0.0f;
        float acc10 = 0.0f;
        for (int i11 = 0; i11 < n12; i11 += 1) {
            int v15 = i7 * n13 + i3 * n14 + i11;
            float v16 = a2[v15];
            float v17 = v16 / v6;
            float v18 = -v17;
            acc9 = acc9 + v18;
            float v19 = a4[v15];
            float v20 = v19 / v6;
            float v21 = -v20;
            acc10 = v16 * v21 + acc10;
        }
        acc4 = acc4 + acc9;
        acc5 = acc5 + acc10;
    }
    a0[i3] = acc4;
    a1[i3] = acc5;
}
