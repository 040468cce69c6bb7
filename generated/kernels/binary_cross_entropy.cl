// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 2, target: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b60f478a4608e501fc0ad52c(
    int n5,
    __global const float* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 0;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a1[i4];
        int v7 = v6 < 0.0f;
        int v8 = v6 > 1.0f;
        int v9 = v7 | v8;
        acc3 = acc3 | v9;
    }
    int v10 = (int)(long)acc3;
    uchar v11 = (uchar)v10;
    a0[0] = v11;
}

// Check 1, forward (p: float32, rank 2, target: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2b4e1bae202acd509ca68d4a(
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n5
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int v3 = (int)(a0[0]) != 0;
    int v4 = !v3;
    if (!v4) { faults[0] = n5; faults[1] = 0L; }
}

// Check 1, forward (p: float32, rank 2, target: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_bf9b5381aa1a7018db5b0df5(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n10,
    __global const float* restrict a3,
    float n17,
    float n20,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v7];
    float v9 = -v8;
    int v11 = v5 * n10 + v7;
    float v12 = a2[v11];
    float v13 = 1.0f - v12;
    float v14 = a3[v11];
    float v15 = -v14;
    float v16 = log1p(v15);
    float v18 = ((v16 > n17) | (v16 != v16)) ? v16 : n17;
    float v19 = log(v14);
    float v21 = ((v19 > n20) | (v19 != v19)) ? v19 : n20;
    float v22 = v12 * v21;
    float v23 = v13 * v18 + v22;
    float v24 = v9 * v23;
    a0[v11] = v24;
}

// Check 1, backward (p: float32, rank 2, target: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6b65aa7721319a40d9b8cb93(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global const float* restrict a5,
    float n24,
    float n28,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a2[v9];
    float v11 = a3[v7];
    float v12 = v10 * v11;
    float v13 = a4[v9];
    float v14 = a5[v9];
    float v15 = v13 - v14;
    float v16 = v12 * v15;
    float v17 = 1.0f - v13;
    float v18 = v13 * v17;
    float v19 = ((v18 > 1e-12f) | (v18 != v18)) ? v18 : 1e-12f;
    float v20 = v16 / v19;
    float v21 = -v11;
    float v22 = v10 * v21;
    float v23 = log(v13);
    float v25 = ((v23 > n24) | (v23 != v23)) ? v23 : n24;
    float v26 = -v13;
    float v27 = log1p(v26);
    float v29 = ((v27 > n28) | (v27 != v27)) ? v27 : n28;
    float v30 = v22 * v29;
    float v31 = -v30;
    float v32 = v22 * v25 + v31;
    a0[v9] = v20;
    a1[v9] = v32;
}

// Check 1, backward (p: float32, rank 2, target: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_0597ff4485f18b3c3657fcda(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a2,
    __global const float* restrict a3,
    float n15,
    float n18,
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
        float v11 = 1.0f - v10;
        float v12 = a3[v8];
        float v13 = -v12;
        float v14 = log1p(v13);
        float v16 = ((v14 > n15) | (v14 != v14)) ? v14 : n15;
        float v17 = log(v12);
        float v19 = ((v17 > n18) | (v17 != v17)) ? v17 : n18;
        float v20 = v10 * v19;
        float v21 = v11 * v16 + v20;
        float v22 = v9 * v21;
        float v23 = -v22;
        acc4 = acc4 + v23;
    }
    a0[i3] = acc4;
}
